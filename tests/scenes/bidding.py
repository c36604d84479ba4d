from goldframe import scene

from ._words import (
    BOTS,
    DOWN,
    EAST,
    FIRST_BLIND_DEAL,
    FULL_HAND,
    HEARTS,
    LEFT,
    NO_TRUMP,
    NORTH,
    RIGHT,
    SOUTH,
    SPADES,
    UP,
    WEST,
)


@scene
def opens_on_the_hand(table):
    table.deal(9, dealer=EAST, south=FULL_HAND).name_trump(SPADES).wait()


@scene
def last_card_selected(table):
    table.deal(9, dealer=EAST, south=FULL_HAND).name_trump(SPADES).wait().press(LEFT)


@scene
def one_card(table):
    table.deal(1, dealer=NORTH, south="A♦", turned="7♦").bid(east=0).press(UP, RIGHT)


@scene(each={"0": 0, "4": 4, "9": 9})
def dial_at(table, bid):
    table.deal(9, dealer=WEST, south=FULL_HAND).name_trump(NO_TRUMP).bid(north=2, east=3)
    table.press(UP, *[RIGHT] * bid)


@scene
def back_on_the_hand(table):
    """The number stays as it was dialled."""
    table.deal(6, dealer=NORTH).bid(east=1).press(UP, RIGHT, RIGHT, DOWN, RIGHT)


@scene(each={"on_the_hand": (), "on_another_bid": (UP,), "on_the_barred_bid": (UP, RIGHT)})
def dealer_is_hooked(table, keys):
    """The others bid 4 of 5, so South may not bid 1."""
    table.deal(5, dealer=SOUTH).bid(west=2, north=1, east=1).press(*keys)


@scene(each={"on_the_hand": (), "on_the_dial": (UP,)})
def dealer_may_not_pass(table, keys):
    table.deal(3, dealer=SOUTH).bid(west=1, north=1, east=1).press(*keys)


@scene
def dealer_is_free(table):
    """The table is over-bid already, so nothing is barred."""
    table.deal(3, dealer=SOUTH).bid(west=2, north=2, east=0).press(UP)


@scene(each=BOTS)
def awaiting(table, seat):
    table.deal(4, dealer=seat - 1).wait()


@scene(each=BOTS)
def hooked(table, seat):
    table.deal(7, dealer=seat).play_on(3)


@scene
def blind(table):
    table.deal(FIRST_BLIND_DEAL, dealer=NORTH).name_trump(HEARTS).bid(east=2)


@scene
def blind_hand_picked_up(table):
    table.deal(FIRST_BLIND_DEAL, dealer=NORTH).name_trump(HEARTS)
    table.bid(east=2, south=2, west=3, north=0)


@scene(each={"by_one": 1, "by_three": 3})
def over_bid(table, excess):
    table.deal(4).bid(south=2, west=1, north=1, east=excess)


@scene
def under_bid_by_one(table):
    table.deal(4).bid(south=1, west=0, north=2, east=0)


@scene(each={"nine": 9, "nothing": 0})
def all_bid(table, bid):
    table.deal(12).name_trump(SPADES).bid(south=bid, west=bid, north=bid, east=bid)

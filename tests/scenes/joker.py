from goldframe import scene

from ._words import (
    DOWN,
    EAST,
    FULL_HAND,
    HEARTS,
    NO_TRUMP,
    NORTH,
    OK,
    RIGHT,
    SOUTH,
    SUITS,
    UP,
    WEST,
)


def nine_cards(table, dealer, trump=HEARTS, **hands):
    """Bid and ready for the lead. South's joker will be the selected card."""
    return (
        table.deal(12, dealer=dealer, south=FULL_HAND, **hands).name_trump(trump).play_on(4).wait()
    )


@scene(each={"take": (), "underplay": (DOWN,)})
def following(table, keys):
    nine_cards(table, SOUTH, west="7♠", north="K♠", east="9♠").play("7♠", "K♠", "9♠").press(
        OK, *keys
    )


@scene
def following_a_joker(table):
    nine_cards(table, NORTH, east="Jk").play("Jk high ♣").press(OK)


@scene(each={"demand_suit": (), "demand_trump": (DOWN,), "underplay": (UP,)})
def leading(table, keys):
    nine_cards(table, EAST).press(OK, *keys)


@scene(each={"demand_suit": (), "underplay": (DOWN,)})
def leading_without_trump(table, keys):
    """There is no trump to demand."""
    nine_cards(table, EAST, NO_TRUMP).press(OK, *keys)


@scene(each={"south": SOUTH, "west": WEST, "north": NORTH})
def leading_last_card_dealt_by(table, dealer):
    table.deal(2, dealer=dealer, south="Jk A♥", turned="6♥").play_on(4)
    table.play_on(3 - dealer).play("A♥").play_on(dealer).wait().press(OK)


@scene(each=SUITS)
def demanding(table, suit):
    nine_cards(table, EAST).press(OK, OK, *[RIGHT] * suit)


@scene
def underplaying(table):
    nine_cards(table, EAST).press(OK, UP, OK, RIGHT)

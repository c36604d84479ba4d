from goldframe import scene

from ._words import (
    BOTS,
    CLUBS,
    DIAMONDS,
    EAST,
    FIRST_BLIND_DEAL,
    FULL_HAND,
    HEARTS,
    NO_TRUMP,
    NORTH,
    OK,
    RIGHT,
    SEATS,
    SOUTH,
    SPADES,
    THIRTY_EIGHT,
    TRADITIONAL,
    TRUMPS,
    WEST,
)


@scene(each={f"{size}_cards": size for size in range(2, 9)})
def turned_with(table, size):
    table.deal(size)


@scene(each=TRUMPS)
def picker_on(table, suit):
    table.deal(9, dealer=EAST, south=FULL_HAND).press(OK, *[RIGHT] * suit)


@scene
def picker_blind(table):
    table.deal(FIRST_BLIND_DEAL, dealer=EAST).press(OK)


@scene
def south_named(table):
    table.deal(9, dealer=EAST, south=FULL_HAND).name_trump(HEARTS)


@scene(each=BOTS)
def awaiting(table, seat):
    table.deal(10, dealer=seat - 1)


@scene(each={"west": (SOUTH, SPADES), "north": (WEST, NO_TRUMP), "east": (NORTH, DIAMONDS)})
def named_by(table, case):
    dealer, suit = case
    table.deal(10, dealer=dealer).name_trump(suit)


@scene
def named_blind(table):
    table.deal(24, dealer=WEST).name_trump(CLUBS)


@scene(each=SEATS)
def last_card_of(table, dealer):
    table.set_rules(TRADITIONAL).deal(10, dealer=dealer, turned="Q♦")


@scene
def last_card_is_a_joker(table):
    table.set_rules(TRADITIONAL).deal(10, dealer=WEST, turned="Jk")


@scene(each={"one_joker": "Jk 9♦", "both_jokers": "Jk Jk 10♣"})
def skipping(table, cards):
    table.set_rules(THIRTY_EIGHT).deal(4, turned=cards)


@scene(each={"nine_cards": "K♠", "only_jokers": "Jk Jk"})
def two_left_over(table, cards):
    table.set_rules(THIRTY_EIGHT).deal(26, turned=cards)

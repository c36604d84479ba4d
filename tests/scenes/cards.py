"""Every card, large as the turned card and small in the hand."""

from goldframe import scene

from ._words import CARDS, OK, PIPS, SUITS

PLAIN = [card for card in CARDS if card != "Jk"]


def name_of(card):
    return f"{card[:-1].lower()}_{list(SUITS)[PIPS.index(card[-1])]}"


@scene(each={name_of(card): place for place, card in enumerate(PLAIN)})
def turned(table, place):
    """South holds the card before it."""
    table.deal(1, turned=PLAIN[place], south=PLAIN[place - 1]).press(OK)


@scene
def both_jokers(table):
    """A turned joker means no trump."""
    table.deal(1, turned="Jk", south="Jk").press(OK)

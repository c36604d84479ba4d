"""Every card, large as the turned card and small in the hand."""

from goldframe import scene

from ._words import BLACK_SIXES, CARDS, OK, PIPS, SUITS, THIRTY_EIGHT

PLAIN = [card for card in CARDS if card not in ("Jk", *BLACK_SIXES)]


def name_of(card):
    return f"{card[:-1].lower()}_{list(SUITS)[PIPS.index(card[-1])]}"


@scene(each={name_of(card): place for place, card in enumerate(PLAIN)})
def turned(table, place):
    """South holds the card before it."""
    table.deal(1, turned=PLAIN[place], south=PLAIN[place - 1]).press(OK)


@scene(each={name_of(card): place for place, card in enumerate(BLACK_SIXES)})
def black(table, place):
    """South holds the other one."""
    table.set_rules(THIRTY_EIGHT)
    table.deal(2, turned=BLACK_SIXES[place], south=BLACK_SIXES[place - 1])


@scene
def both_jokers(table):
    """A turned joker means no trump."""
    table.deal(1, turned="Jk", south="Jk").press(OK)

"""The rules of docs/jokeri/rules.md stated a second time, in Python, for the C to be compared with.

It shares no code, table or card encoding with the C. A card is text: "10♠", or "Jk". So is a
joker's move: "Jk high ♠" or "Jk low ♠" when led, "Jk high" or "Jk low" otherwise.
"""

from dataclasses import dataclass, field

FLIPPER, TRADITIONAL, THIRTY_EIGHT = RULE_SETS = ("flipper", "traditional", "38-card")
SOUTH, WEST, NORTH, EAST = SEATS = range(4)
SUITS = ("♠", "♥", "♦", "♣")
RANKS = ("6", "7", "8", "9", "10", "J", "Q", "K", "A")
JOKER = "Jk"
NO_TRUMP = "no trump"


def whole_deck(rules: str) -> list[str]:
    missing = () if rules == THIRTY_EIGHT else ("6♠", "6♣")
    plain = [rank + suit for suit in SUITS for rank in reversed(RANKS)]
    return [JOKER, JOKER, *(card for card in plain if card not in missing)]


def schedule(rules: str, quick: bool) -> dict[int, list[int]]:
    """The sizes of the deals, by set."""
    nines = [9] * (5 if rules == THIRTY_EIGHT else 4)
    if quick:
        return {1: nines}
    return {0: [1, 2, 3, 4, 5, 6, 7, 8], 1: nines, 2: [8, 7, 6, 5, 4, 3, 2, 1], 3: nines}


def height(card: str) -> int:
    return RANKS.index(card[:-1])


def of_suit(cards: list[str], suit: str) -> list[str]:
    return [card for card in cards if not card.startswith(JOKER) and card[-1] == suit]


def legal_cards(hand: list[str], trick: list[str], trump: str) -> list[str]:
    if not trick:
        return hand
    following = of_suit(hand, trick[0][-1])
    if following and trick[0].startswith("Jk high"):
        following = [max(following, key=height)]
    forced = following or of_suit(hand, trump)
    return [card for card in hand if card in forced or card == JOKER] if forced else hand


def winner(rules: str, trick: list[str], trump: str) -> int:
    """The winning place in a full trick, the leader's being 0."""
    led, trumps = trick[0][-1], of_suit(trick, trump)
    high = [place for place, move in enumerate(trick) if move.startswith("Jk high")]
    ruffed = rules == TRADITIONAL and high == [0] and led != trump and trumps
    if high and not ruffed:
        return high[-1]
    contenders = trumps or of_suit(trick, led)
    return trick.index(max(contenders, key=height)) if contenders else 0


def score(rules: str, size: int, bid: int, took: int, khishti: int) -> int:
    if bid > 0 and took == 0:
        return 0 if rules == THIRTY_EIGHT else -khishti
    if bid != took:
        return 10 * took
    if rules == THIRTY_EIGHT:
        return 100 * bid or 50
    return 100 * size if bid == size else 50 * bid + 50


@dataclass
class Line:
    bid: int
    took: int
    score: int
    struck: bool = False


@dataclass
class Sheet:
    """One seat's column."""

    sets: dict[int, list[Line]] = field(default_factory=dict)
    premiums: list[int] = field(default_factory=lambda: [0] * 4)
    paid: list[int] = field(default_factory=lambda: [0] * 4)
    marks: int = 0

    def lines(self) -> list[Line]:
        return [line for lines in self.sets.values() for line in lines]

    def total(self) -> int:
        scores = sum(line.score for line in self.lines() if not line.struck)
        return scores + sum(self.premiums) - sum(self.paid)

    def mark(self, number: int) -> None:
        self.marks = (self.marks + 1) % 3
        standing = [line for line in self.sets[number] if line.score > 0 and not line.struck]
        if self.marks == 0 and standing:
            max(standing, key=lambda line: line.score).struck = True


def enter_deal(rules: str, sheets: list[Sheet], number: int, lines: list[Line]) -> None:
    for sheet, line in zip(sheets, lines, strict=True):
        sheet.sets.setdefault(number, []).append(line)
        if rules == THIRTY_EIGHT and line.bid > 0 and line.took == 0:
            sheet.mark(number)


def close_set(rules: str, sheets: list[Sheet], number: int) -> None:
    for seat, sheet in enumerate(sheets):
        lines = sheet.sets[number]
        if rules != FLIPPER and all(line.bid == line.took for line in lines):
            sheet.premiums[number] = max(line.score for line in lines)
            if rules == THIRTY_EIGHT:
                sheets[(seat + 1) % 4].paid[number] = sheet.premiums[number]


def first_ace(deck: list[str]) -> list[str]:
    """The cards turned. The first goes to South."""
    return deck[: 1 + min(deck.index("A" + suit) for suit in SUITS)]


def turned_cards(rules: str, size: int, deck: list[str]) -> list[str]:
    """The cards shown for trump, of which the last decides. None if the opener names it."""
    rest = deck[4 * size :]
    if rules == THIRTY_EIGHT:
        plain = [place for place, card in enumerate(rest) if card != JOKER]
        return rest[: plain[0] + 1] if plain else rest
    if size < 9:
        return rest[:1]
    return deck[-1:] if rules == TRADITIONAL else []


class Deal:
    """One deal, from the cards given out to the last trick. A bid is an int."""

    def __init__(self, rules: str, size: int, dealer: int, deck: list[str]) -> None:
        self.rules, self.size, self.dealer = rules, size, dealer
        self.turn = (dealer + 1) % 4
        self.hands = [deck[(seat - self.turn) % 4 : 4 * size : 4] for seat in SEATS]
        self.turned = turned_cards(rules, size, deck)
        self.trump: str | None = None
        if self.turned:
            self.trump = NO_TRUMP if self.turned[-1] == JOKER else self.turned[-1][-1]
        self.bids: dict[int, int] = {}
        self.took = [0] * 4
        self.trick: list[str] = []

    def legal_moves(self) -> list[str | int]:
        if self.trump is None:
            return [*SUITS, NO_TRUMP]
        if len(self.bids) < 4:
            barred = self.size - sum(self.bids.values()) if self.turn == self.dealer else None
            return [bid for bid in range(self.size + 1) if bid != barred]
        cards = legal_cards(self.hands[self.turn], self.trick, self.trump)
        calls = ["Jk high", "Jk low"] if JOKER in cards else []
        if not self.trick:
            calls = [f"{call} {suit}" for call in calls for suit in SUITS]
        return [*(card for card in cards if card != JOKER), *calls]

    def move(self, move: str | int) -> None:
        if self.trump is None:
            self.trump = move
            return
        if isinstance(move, int):
            self.bids[self.turn] = move
        else:
            self.hands[self.turn].remove(move.split()[0])
            self.trick.append(move)
        self.turn = (self.turn + 1) % 4
        if len(self.trick) == 4:
            self.turn = (self.turn + winner(self.rules, self.trick, self.trump)) % 4
            self.took[self.turn] += 1
            self.trick = []

    def lines(self, khishti: int) -> list[Line]:
        pairs = [(self.bids[seat], self.took[seat]) for seat in SEATS]
        return [Line(*pair, score(self.rules, self.size, *pair, khishti)) for pair in pairs]

"""The C game, driven and read in the notation of rules_model."""

import random
from collections.abc import Iterator

from tests.jokeri.rules_model import JOKER, NO_TRUMP, RANKS, RULE_SETS, SEATS, SUITS, whole_deck

TRUMPS = (*SUITS, NO_TRUMP)
CODES = {JOKER: 0x40} | {
    rank + suit: s << 4 | r for s, suit in enumerate(SUITS) for r, rank in enumerate(RANKS, 6)
}
NAMES = {code: name for name, code in CODES.items()}


def names(cards, count: int) -> list[str]:
    return [NAMES[code] for code in cards[0:count]]


def shuffled(rules: str, rng: random.Random) -> list[str]:
    deck = whole_deck(rules)
    rng.shuffle(deck)
    return deck


class Game:
    def __init__(self, app, rules: str, quick: bool = False, dealer: int = 0) -> None:
        self.lib, self.ffi, self.rules = app.lib, app.ffi, rules
        self.c = app.ffi.new("Game*")
        assert self.lib.game_start(self.c, RULE_SETS.index(rules), quick, dealer)

    def __bytes__(self) -> bytes:
        return bytes(self.ffi.buffer(self.c))

    def is_in(self, phase: str) -> bool:
        return self.c.phase == getattr(self.lib, f"PHASE_{phase}")

    def is_possible(self) -> bool:
        return self.lib.game_is_possible(self.c)

    def deck(self, cards: list[str]):
        return self.ffi.new("Deck*", (len(cards), [CODES[card] for card in cards]))

    def draw(self, cards: list[str]) -> bool:
        return self.lib.game_draw(self.c, self.deck(cards))

    def deal(self, cards: list[str], khishti: int = 200) -> bool:
        return self.lib.game_deal(self.c, self.deck(cards), khishti)

    def encode(self, move: str | int):
        if isinstance(move, int):
            return self.lib.move_bid(move)
        if move in TRUMPS:
            return self.lib.move_trump(TRUMPS.index(move))
        if not move.startswith(JOKER):
            return self.lib.move_card(CODES[move])
        _, call, suit, *_ = *move.split(), NO_TRUMP
        return self.lib.move_joker(getattr(self.lib, f"CALL_{call.upper()}"), TRUMPS.index(suit))

    def decode(self, move, leading: bool) -> str | int:
        if move.kind == self.lib.MOVE_BID:
            return move.bid
        if move.kind == self.lib.MOVE_TRUMP:
            return TRUMPS[move.suit]
        if NAMES[move.card] != JOKER:
            return NAMES[move.card]
        call = "Jk high" if move.call == self.lib.CALL_HIGH else "Jk low"
        return f"{call} {SUITS[move.suit]}" if leading else call

    def move(self, move: str | int, seat: int | None = None) -> bool:
        return self.lib.game_move(self.c, self.c.turn if seat is None else seat, self.encode(move))

    def hand(self, seat: int) -> list[str]:
        return names(self.c.hands[seat].cards, self.c.hands[seat].count)

    def trump(self) -> str:
        return TRUMPS[self.c.deal.trump]

    def turned(self) -> list[str]:
        deal = self.c.deal
        return [JOKER] * deal.skipped + ([NAMES[deal.turned]] if deal.turned else [])

    def view(self, seat: int | None = None):
        view = self.ffi.new("SeatView*")
        self.lib.view_from_game(view, self.c, self.c.turn if seat is None else seat)
        return view

    def bot_move(self, level: str, seed: int = 0, work: int = 1 << 30) -> str | int:
        bot = self.ffi.new("Bot*")
        self.lib.bot_start(bot, self.view(), getattr(self.lib, f"BOT_{level.upper()}"), seed)
        while not self.lib.bot_think(bot, work):
            pass
        return self.decode(self.lib.bot_move(bot), leading=self.c.deal.trick.count == 0)

    def states(self, seed: int) -> Iterator[None]:
        """Plays on to the end with Easy in every seat, and stops in each state on the way."""
        rng = random.Random(seed)
        while True:
            yield
            if self.is_in("OVER"):
                return
            if self.c.turn in SEATS:
                assert self.move(self.bot_move("easy", rng.getrandbits(32)))
            elif not (self.lib.game_collect(self.c) or self.lib.game_next_deal(self.c)):
                deck = shuffled(self.rules, rng)
                assert self.draw(deck) or self.deal(deck, rng.choice((200, 500)))

    def enter_result(self, bids: list[int], took: list[int], khishti: int = 200) -> None:
        """Scores the awaited deal without playing it."""
        self.draw(whole_deck(self.rules))
        self.c.deal.bids, self.c.deal.took, self.c.deal.khishti = bids, took, khishti
        self.lib.ledger_enter_deal(self.c)
        self.c.phase = self.lib.PHASE_SCORED
        assert self.lib.game_next_deal(self.c)

    def skip_to(self, index: int) -> "Game":
        """Goes on to await a deal, counted from 0. Nobody earns a premium or a mark on the way."""
        self.draw(whole_deck(self.rules))
        while self.c.deal_index < index:
            size, taker = self.c.deal.plan.size, self.c.deal_index % 4
            self.enter_result([0] * 4, [size * (seat == taker) for seat in SEATS])
        return self

    def deal_hands(self, hands: dict[int, str], stock: str = "") -> "Game":
        """Deals these cards, tops the hands up with others, and leaves `stock` next in the deck."""
        given = {seat: hands.get(seat, "").split() for seat in SEATS}
        rest = whole_deck(self.rules)
        for card in " ".join([*hands.values(), stock]).split():
            rest.remove(card)
        size, dealer = self.c.deal.plan.size, self.c.deal.dealer
        for cards in given.values():
            cards[:0] = [rest.pop() for _ in range(size - len(cards))]
        top = [given[(dealer + 1 + i) % 4][i // 4] for i in range(4 * size)]
        assert self.deal([*top, *stock.split(), *rest])
        return self

    def play(self, *moves: str | int) -> "Game":
        for move in moves:
            assert self.move(move), f"{move} is refused"
            self.lib.game_collect(self.c)
        return self

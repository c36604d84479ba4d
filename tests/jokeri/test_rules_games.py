"""Whole seeded games, in which the C has to agree with rules_model at every move."""

import random
from collections import Counter

import pytest

from tests.jokeri import rules_model as model
from tests.jokeri.rules_game import CODES, TRUMPS, Game, names, shuffled
from tests.jokeri.rules_model import FLIPPER, JOKER, RULE_SETS, SEATS, SUITS, whole_deck

each_rule_set = pytest.mark.parametrize("rules", RULE_SETS)

PLAIN_MOVES = [*TRUMPS, *range(11), *(card for card in CODES if card != JOKER)]
FOLLOWING_CALLS = ["Jk high", "Jk low"]
LEADING_CALLS = [f"{call} {suit}" for call in FOLLOWING_CALLS for suit in SUITS]


class Referee:
    """Plays one game in the C and in the model at once."""

    def __init__(self, app, rules: str, seed: int, quick: bool = False, careful: bool = False):
        self.lib, self.rules, self.quick, self.careful = app.lib, rules, quick, careful
        self.rng = random.Random(seed)
        self.dealer = seed % 4
        self.game = Game(app, rules, quick, self.dealer)
        self.sheets = [model.Sheet() for _ in SEATS]
        self.transcript = []
        moves = [*PLAIN_MOVES, *FOLLOWING_CALLS, *LEADING_CALLS]
        self.encoded = {move: self.game.encode(move) for move in moves}

    def play(self) -> "Referee":
        if self.rules != FLIPPER:
            self.draw()
        for number, sizes in model.schedule(self.rules, self.quick).items():
            for place, size in enumerate(sizes, 1):
                model.enter_deal(self.rules, self.sheets, number, self.play_deal(size))
                if place == len(sizes):
                    model.close_set(self.rules, self.sheets, number)
                self.compare_sheets()
                assert self.lib.game_next_deal(self.game.c)
                self.dealer = (self.dealer + 1) % 4
        assert self.game.is_in("OVER")
        return self

    def draw(self) -> None:
        deck = shuffled(self.rules, self.rng)
        assert self.game.draw(deck)
        turned = model.first_ace(deck)
        assert names(self.game.c.draw.cards, self.game.c.draw.count) == turned
        self.dealer = (len(turned) - 1) % 4
        self.transcript.append({"draw": " ".join(turned)})

    def play_deal(self, size: int) -> list[model.Line]:
        deck, khishti = shuffled(self.rules, self.rng), self.rng.choice((200, 500))
        deal = model.Deal(self.rules, size, self.dealer, deck)
        assert self.game.deal(deck, khishti)
        assert self.game.turned() == deal.turned
        moves = []
        while sum(deal.took) < size:
            self.compare_tables(deal)
            self.try_illegal_moves(deal)
            moves.append(self.choose(deal))
            self.game.play(moves[-1])
            deal.move(moves[-1])
        self.compare_cards(deck[: 4 * size])
        self.transcript.append(
            {
                "deal": f"{size} by {'SWNE'[self.dealer]}, trump {self.game.trump()}",
                "moves": ", ".join(map(str, moves)),
                "totals": " ".join(map(str, self.game.c.totals)),
            }
        )
        return deal.lines(khishti)

    def choose(self, deal: model.Deal) -> str | int:
        """Random play seldom earns a premium, so in a careful game two seats are bots."""
        if self.careful and deal.turn < 2:
            return self.game.bot_move("normal")
        return self.rng.choice(deal.legal_moves())

    def compare_tables(self, deal: model.Deal) -> None:
        game, order = self.game, whole_deck(self.rules).index
        assert (game.c.turn, list(game.c.deal.took)) == (deal.turn, deal.took)
        assert game.hand(deal.turn) == sorted(deal.hands[deal.turn], key=order)
        assert deal.trump in (None, game.trump())

    def try_illegal_moves(self, deal: model.Deal) -> None:
        game, legal, before = self.game, deal.legal_moves(), bytes(self.game)
        # A follower's call may carry a suit, which is ignored; a leader's must.
        moves = [*PLAIN_MOVES, *FOLLOWING_CALLS, *([] if deal.trick else LEADING_CALLS)]
        for move in moves:
            if move in legal:
                assert self.lib.game_move_is_legal(game.c, deal.turn, self.encoded[move]), move
            else:
                assert not self.lib.game_move(game.c, deal.turn, self.encoded[move]), move
        assert not game.move(legal[0], seat=(deal.turn + 1 + len(legal) % 3) % 4)
        assert not self.lib.game_collect(game.c)
        assert not self.lib.game_next_deal(game.c)
        assert bytes(game) == before

    def compare_cards(self, dealt: list[str]) -> None:
        deal = self.game.c.deal
        played = [card for i in range(deal.collected) for card in names(deal.past[i].cards, 4)]
        assert Counter(played) == Counter(dealt)
        assert not any(self.game.hand(seat) for seat in SEATS)

    def compare_sheets(self) -> None:
        game = self.game.c
        for seat, sheet in enumerate(self.sheets):
            results = [game.results[deal][seat] for deal in range(game.finished)]
            lines = [model.Line(r.bid, r.took, r.score, bool(r.struck_by)) for r in results]
            assert lines == sheet.lines()
            assert [line[seat].premium for line in game.sets] == sheet.premiums
            assert [line[seat].paid for line in game.sets] == sheet.paid
            assert (game.marks[seat], game.totals[seat]) == (sheet.marks, sheet.total())


@each_rule_set
def test_pulkas_agree_with_the_model(app, rules):
    games = [Referee(app, rules, seed, careful=seed > 0).play() for seed in range(3)]
    struck = any(line.struck for game in games for sheet in game.sheets for line in sheet.lines())
    assert struck == (rules == model.THIRTY_EIGHT)


@each_rule_set
def test_quick_nines_agree_with_the_model(app, rules):
    games = [Referee(app, rules, seed, quick=True, careful=True).play() for seed in range(4)]
    assert [game.game.c.finished for game in games] == [len(model.schedule(rules, True)[1])] * 4


@pytest.mark.slow
@each_rule_set
def test_enough_pulkas_to_meet_premiums_agree_with_the_model(app, rules):
    games = [Referee(app, rules, seed, careful=True).play() for seed in range(100, 130)]
    earned = any(any(sheet.premiums) for game in games for sheet in game.sheets)
    assert earned == (rules != FLIPPER)


@each_rule_set
def test_a_random_game_keeps_its_transcript(app, rules, data_regression):
    data_regression.check(Referee(app, rules, seed=7).play().transcript, basename=rules)


@each_rule_set
def test_a_wrong_deck_or_penalty_changes_nothing(app, rules):
    deck = whole_deck(rules)
    other = whole_deck(FLIPPER if len(deck) == 38 else model.THIRTY_EIGHT)
    wrong_decks = [[], deck[:-1], [*deck[:-1], deck[5]], [*deck[:-1], JOKER], other]
    game = Game(app, rules)
    for give in (game.draw, game.deal):
        before = bytes(game)
        assert not any(give(wrong) for wrong in wrong_decks)
        assert not any(game.deal(deck, khishti) for khishti in (0, 199, 65336))
        assert bytes(game) == before
        game.draw(deck)
    assert game.deal(deck)
    assert not game.deal(deck)


@pytest.mark.parametrize("arguments", [(3, 0, 0), (0, 2, 0), (0, 0, 4), (1, 0, 255)])
def test_a_start_out_of_range_changes_nothing(app, arguments):
    game = Game(app, FLIPPER).skip_to(3)
    before = bytes(game)
    assert not app.lib.game_start(game.c, *arguments)
    assert bytes(game) == before


@each_rule_set
def test_the_shuffle_puts_every_card_on_top_about_equally_often(app, rules):
    rng, deck = app.ffi.new("Rng*", app.lib.rng_start(1)), whole_deck(rules)
    decks = [app.lib.shuffle_deck(rng, RULE_SETS.index(rules)) for _ in range(100 * len(deck))]
    assert Counter(names(decks[0].cards, decks[0].count)) == Counter(deck)
    tops = Counter(each.cards[0] for each in decks)
    shares = [tops[CODES[card]] / deck.count(card) for card in deck]
    assert 60 < min(shares) <= max(shares) < 140  # four standard deviations about 100

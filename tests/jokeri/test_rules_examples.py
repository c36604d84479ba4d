"""Worked examples of the rules, each small enough to check by eye."""

import pytest

from tests.jokeri.rules_game import CODES, TRUMPS, Game, names
from tests.jokeri.rules_model import (
    EAST,
    FLIPPER,
    NO_TRUMP,
    NORTH,
    RULE_SETS,
    SOUTH,
    THIRTY_EIGHT,
    TRADITIONAL,
    WEST,
    whole_deck,
)

each_rule_set = pytest.mark.parametrize("rules", RULE_SETS)


def trick_of(game: Game, trump: str, moves: str):
    trick = game.ffi.new("Trick*", game.c.deal.trick)
    for move in moves.split(", "):
        game.lib.trick_play(trick, TRUMPS.index(trump), game.encode(move))
    return trick


def winning_place(game: Game, trump: str, moves: str) -> int:
    trick = trick_of(game, trump, moves)
    return (trick.winner - trick.leader) % 4 + 1


def play_set(game: Game, **columns: str) -> None:
    """Each column is a seat's "bid/took" by deal. East takes the other tricks, on a bid of 0."""
    seats = [columns.get(name, "").split() for name in ("south", "west", "north")]
    for deal in range(max(map(len, seats))):
        pairs = [map(int, (column[deal] if column else "0/1").split("/")) for column in seats]
        bids, took = zip(*pairs, strict=True)
        game.enter_result([*bids, 0], [*took, game.c.deal.plan.size - sum(took)])


@each_rule_set
@pytest.mark.parametrize(
    ("trump", "moves", "place"),
    [
        ("♥", "10♠, K♠, A♦, 7♠", 2),
        ("♥", "A♠, 6♥, K♠, 9♥", 4),
        (NO_TRUMP, "7♣, A♥, A♠, 8♣", 4),
        ("♥", "A♠, A♥, Jk high, 7♠", 3),
        ("♥", "A♠, Jk high, A♥, Jk high", 4),
        ("♥", "7♠, Jk low, 8♦, 9♣", 1),
        ("♥", "Jk high ♠, Jk high, 6♥, A♠", 2),
        ("♥", "Jk high ♠, 6♥, Jk high, A♥", 3),
        ("♥", "Jk high ♥, A♥, K♥, 7♣", 1),
        (NO_TRUMP, "Jk high ♠, A♠, A♥, K♠", 1),
        ("♥", "Jk low ♦, 6♦, A♣, A♠", 2),
        ("♥", "Jk low ♦, A♦, 6♥, K♦", 3),
        ("♥", "Jk low ♦, A♦, 6♥, Jk high", 4),
        ("♥", "Jk low ♦, A♣, A♠, K♣", 1),
        ("♥", "Jk low ♦, A♣, Jk low, K♣", 1),
        (NO_TRUMP, "Jk low ♦, A♥, A♠, K♣", 1),
    ],
)
def test_who_wins_a_trick(app, rules, trump, moves, place):
    assert winning_place(Game(app, rules), trump, moves) == place


@pytest.mark.parametrize(
    ("moves", "traditional"), [("Jk high ♠, A♠, 6♥, 10♥", 4), ("Jk high ♠, Jk low, 6♥, A♠", 3)]
)
def test_only_traditional_lets_a_trump_beat_a_demand(app, moves, traditional):
    places = [winning_place(Game(app, rules), "♥", moves) for rules in RULE_SETS]
    assert places == [1, traditional, 1]


MIXED_HAND = "K♠ 7♠ A♥ 6♥ 9♦ Jk"


@pytest.mark.parametrize(
    ("hand", "trump", "moves", "legal"),
    [
        (MIXED_HAND, "♥", "Q♠", "K♠ 7♠ Jk"),
        (MIXED_HAND, "♥", "Q♣", "A♥ 6♥ Jk"),
        (MIXED_HAND, "♥", "Q♣, K♥", "A♥ 6♥ Jk"),
        (MIXED_HAND, "♥", "Jk high ♠", "K♠ Jk"),
        (MIXED_HAND, "♥", "Jk high ♥", "A♥ Jk"),
        (MIXED_HAND, "♥", "Jk high ♣", "A♥ 6♥ Jk"),
        (MIXED_HAND, "♥", "Jk low ♠", "K♠ 7♠ Jk"),
        (MIXED_HAND, NO_TRUMP, "Q♣", MIXED_HAND),
        ("K♠ 9♦ Jk", "♥", "Jk high ♥", "K♠ 9♦ Jk"),
        ("K♠ 7♠ A♥", "♥", "Jk high ♠, Jk high", "K♠"),
        ("K♠ 7♠ A♥", "♥", "Q♠, Jk high", "K♠ 7♠"),
    ],
)
def test_which_cards_may_follow(app, hand, trump, moves, legal):
    lib, cards = app.lib, hand.split()
    held = app.ffi.new("CardSet*", lib.card_set_of([CODES[card] for card in cards], len(cards)))
    trick = trick_of(Game(app, FLIPPER), trump, moves)
    allowed = app.ffi.new("CardSet*", lib.trick_legal_cards(trick, TRUMPS.index(trump), held))
    assert [card for card in cards if lib.card_set_has(allowed, CODES[card])] == legal.split()


@each_rule_set
@pytest.mark.parametrize(
    ("size", "bids", "allowed"),
    [
        (5, (2, 1, 1), [0, 2, 3, 4, 5]),
        (1, (0, 0, 0), [0]),
        (1, (1, 0, 0), [1]),
        (3, (2, 2, 0), [0, 1, 2, 3]),
    ],
)
def test_the_dealer_is_hooked(app, rules, size, bids, allowed):
    game = Game(app, rules).skip_to(size - 1).deal_hands({}).play(*bids)
    dealer = game.c.deal.dealer
    legal = [b for b in range(256) if app.lib.game_move_is_legal(game.c, dealer, game.encode(b))]
    assert legal == allowed


@pytest.mark.parametrize(
    ("rules", "khishti", "scores", "marks"),
    [
        (FLIPPER, 200, [200, 50, 20, -200], 0),
        (FLIPPER, 500, [200, 50, 20, -500], 0),
        (TRADITIONAL, 500, [200, 50, 20, -500], 0),
        (THIRTY_EIGHT, 500, [300, 50, 20, 0], 1),
    ],
)
def test_a_deal_of_five_is_scored(app, rules, khishti, scores, marks):
    game = Game(app, rules).skip_to(4)
    game.enter_result([3, 0, 1, 2], [3, 0, 2, 0], khishti)
    assert [result.score for result in game.c.results[4]] == scores
    assert list(game.c.marks) == [0, 0, 0, marks]


@pytest.mark.parametrize(
    ("deal", "size", "bid", "took", "score"),
    [
        (1, 1, 1, 1, 100),
        (2, 2, 2, 2, 200),
        (8, 8, 8, 8, 800),
        (9, 9, 8, 8, 450),
        (9, 9, 9, 9, 900),
        (9, 9, 9, 8, 80),
        (4, 4, 0, 2, 20),
        (21, 9, 2, 2, 150),
    ],
)
def test_sweeps_misses_and_blind_deals_are_scored(app, deal, size, bid, took, score):
    game = Game(app, FLIPPER).skip_to(deal - 1)
    assert game.c.deal.plan.size == size
    game.enter_result([bid, 1, 1, 1], [took, size - took, 0, 0])
    assert game.c.results[deal - 1][SOUTH].score == score


@pytest.mark.parametrize(
    ("deal", "dealer", "size", "phase", "blind"),
    [
        (1, EAST, 1, "BID", False),
        (9, EAST, 9, "TRUMP", False),
        (13, EAST, 8, "BID", False),
        (21, EAST, 9, "TRUMP", True),
        (24, NORTH, 9, "TRUMP", True),
    ],
)
def test_the_deal_moves_left_across_sets(app, deal, dealer, size, phase, blind):
    game = Game(app, FLIPPER, dealer=EAST).skip_to(deal - 1).deal_hands({})
    assert (game.c.deal.dealer, game.c.turn) == (dealer, (dealer + 1) % 4)
    assert len(game.hand(SOUTH)) == size
    assert game.is_in(phase)
    assert app.lib.game_hands_unseen(game.c) == blind


def test_blind_hands_are_picked_up_after_the_fourth_bid(app):
    game = Game(app, FLIPPER).skip_to(20).deal_hands({}).play("♠", 2, 2, 2)
    assert app.lib.game_hands_unseen(game.c)
    assert not app.lib.game_hands_unseen(game.play(2).c)


@pytest.mark.parametrize(
    ("rules", "size", "stock", "turned", "trump"),
    [
        (FLIPPER, 4, "Jk 9♦", "Jk", NO_TRUMP),
        (TRADITIONAL, 4, "Jk 9♦", "Jk", NO_TRUMP),
        (THIRTY_EIGHT, 4, "Jk 9♦", "Jk 9♦", "♦"),
        (THIRTY_EIGHT, 8, "Jk Jk 6♣", "Jk Jk 6♣", "♣"),
        (THIRTY_EIGHT, 9, "6♠ Jk", "6♠", "♠"),
        (THIRTY_EIGHT, 9, "Jk Jk", "Jk Jk", NO_TRUMP),
    ],
)
def test_a_turned_joker(app, rules, size, stock, turned, trump):
    game = Game(app, rules).skip_to(size - 1).deal_hands({}, stock)
    assert (game.turned(), game.trump()) == (turned.split(), trump)
    assert game.is_possible()


@pytest.mark.parametrize(("last", "trump"), [("7♦", "♦"), ("Jk", NO_TRUMP)])
def test_the_dealer_of_a_traditional_nine_shows_the_last_card_and_keeps_it(app, last, trump):
    game = Game(app, TRADITIONAL).skip_to(8)
    dealer = game.c.deal.dealer
    game.deal_hands({dealer: last})
    assert (game.turned(), game.trump()) == ([last], trump)
    assert last in game.hand(dealer)
    assert game.is_in("BID")
    assert game.is_possible()


@pytest.mark.parametrize("rules", [TRADITIONAL, THIRTY_EIGHT])
@pytest.mark.parametrize(("before", "dealer"), [(0, SOUTH), (2, NORTH), (5, WEST), (31, EAST)])
def test_the_first_ace_deals(app, rules, before, dealer):
    deck = sorted(whole_deck(rules), key=lambda card: card.startswith("A"))
    deck.insert(before, deck.pop())
    game = Game(app, rules, dealer=WEST)
    assert not game.deal(deck)
    assert game.draw(deck)
    assert names(game.c.draw.cards, game.c.draw.count) == deck[: before + 1]
    assert game.c.deal.dealer == dealer
    assert not game.draw(deck)


def test_equal_totals_rank_by_seat(app):
    game = Game(app, FLIPPER)
    game.c.totals = [1200, 1450, 1450, -90]
    places = [app.lib.game_seat_in_place(game.c, place) for place in range(4)]
    assert places == [WEST, NORTH, SOUTH, EAST]


@pytest.mark.parametrize(("rules", "south"), [(FLIPPER, 550), (TRADITIONAL, 800)])
def test_a_faultless_set_earns_its_best_score_again_in_traditional(app, rules, south):
    game = Game(app, rules, quick=True)
    play_set(game, south="2/2 0/0 4/4 1/1", west="3/3 2/1 1/1 2/2")
    assert list(game.c.totals)[:2] == [south, 460]
    assert game.is_in("OVER")


def test_the_left_neighbour_pays_for_a_38_card_premium(app):
    game = Game(app, THIRTY_EIGHT, quick=True)
    play_set(game, south="2/2 0/0 4/4 1/1 3/3", west="2/2 1/1 0/1 2/1 3/1")
    assert list(game.c.totals)[:2] == [1450, -70]
    lines = [(line.premium, line.paid) for line in game.c.sets[1]]
    assert lines == [(400, 0), (0, 400), (0, 0), (0, 0)]


def test_a_neighbour_with_a_premium_still_pays(app):
    game = Game(app, THIRTY_EIGHT, quick=True)
    play_set(game, south="2/2 0/0 4/4 1/1 3/3", west="1/1 1/1 0/0 0/0 0/0")
    lines = [(line.premium, line.paid) for line in game.c.sets[1]]
    assert lines == [(400, 0), (100, 400), (0, 100), (0, 0)]


def two_marks_into_the_second_set(app) -> Game:
    game = Game(app, THIRTY_EIGHT).skip_to(6)
    play_set(game, west="1/0 1/0")
    assert game.c.marks[WEST] == 2
    return game


def struck_deals(game: Game, seat: int) -> dict[int, int]:
    """Each struck deal and the deal that struck it, counted from 1."""
    lines = [game.c.results[deal][seat] for deal in range(game.c.finished)]
    return {deal: line.struck_by for deal, line in enumerate(lines, 1) if line.struck_by}


def test_the_third_mark_strikes_the_best_score_so_far(app):
    game = two_marks_into_the_second_set(app)
    before = game.c.totals[WEST]
    play_set(game, west="3/3 1/1 2/0 4/4 1/2")
    assert struck_deals(game, WEST) == {9: 11}
    assert app.lib.ledger_struck_deal(game.c, WEST, 10) == 8
    assert app.lib.ledger_struck_deal(game.c, WEST, 9) == app.lib.DEAL_NONE
    assert game.c.results[8][WEST].score == 300
    assert (game.c.totals[WEST] - before, game.c.marks[WEST]) == (520, 0)


def test_a_strike_takes_the_earliest_of_equal_scores_and_never_one_twice(app):
    game = Game(app, THIRTY_EIGHT).skip_to(13)
    play_set(game, south="0/0 " * 8, west="2/2 2/2" + " 1/0" * 6)
    assert struck_deals(game, WEST) == {14: 18, 15: 21}


def test_a_strike_with_nothing_to_take_still_wipes_the_marks(app):
    game = two_marks_into_the_second_set(app)
    before = game.c.totals[WEST]
    play_set(game, west="1/0")
    assert (struck_deals(game, WEST), game.c.totals[WEST], game.c.marks[WEST]) == ({}, before, 0)

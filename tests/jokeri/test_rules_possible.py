"""game_is_possible accepts every state of a legal game, and refuses a state that was altered."""

import random
from collections import defaultdict

import pytest

from tests.jokeri.rules_game import CODES, Game
from tests.jokeri.rules_model import EAST, FLIPPER, NORTH, RULE_SETS, SOUTH, WEST

each_rule_set = pytest.mark.parametrize("rules", RULE_SETS)


@each_rule_set
@pytest.mark.parametrize("quick", [False, True], ids=["pulka", "quick"])
def test_every_state_of_a_game_is_possible(app, rules, quick):
    for seed in range(2):
        game = Game(app, rules, quick, dealer=seed + 1)
        for _ in game.states(seed):
            assert game.is_possible(), (seed, game.c.deal_index, game.c.phase)


def field_by_offset(ffi, kind, name=""):
    """The name of each byte's field, without indexes."""
    if kind.kind == "array":
        return field_by_offset(ffi, kind.item, name) * kind.length
    if kind.kind != "struct":
        return [name[1:]] * ffi.sizeof(kind)
    parts = [field_by_offset(ffi, field.type, f"{name}.{part}") for part, field in kind.fields]
    return [byte for part in parts for byte in part]


def test_a_game_has_no_padding(app):
    assert len(field_by_offset(app.ffi, app.ffi.typeof("Game"))) == app.ffi.sizeof("Game")


@each_rule_set
def test_a_changed_byte_is_refused_unless_it_tells_of_another_legal_game(app, rules):
    game, fields = Game(app, rules), field_by_offset(app.ffi, app.ffi.typeof("Game"))
    raw, accepted = app.ffi.cast("uint8_t*", game.c), defaultdict(int)
    for step, _ in enumerate(game.states(seed=3)):
        if step % 100 == 99:
            for offset, field in enumerate(fields):
                for bit in (1, 2, 128):
                    raw[offset] ^= bit
                    accepted[field] += game.is_possible()
                    raw[offset] ^= bit
    # Another bid can score the same, and another card can have been dealt in a card's place.
    cards = {"deal.turned", "deal.trick.cards", "deal.past.cards", "hands.cards", "draw.cards"}
    choices = {"results.bid", "deal.bids", "deal.trump", "deal.skipped"}
    assert {field for field, count in accepted.items() if count} <= cards | choices
    assert len(accepted) == len(set(fields))


@pytest.mark.parametrize("fill", [0, 1, 9, 255, None])
def test_noise_is_refused(app, fill):
    game, rng = Game(app, FLIPPER), random.Random(1)
    for rules in range(len(RULE_SETS)):
        size = len(bytes(game))
        app.ffi.buffer(game.c)[:] = rng.randbytes(size) if fill is None else bytes([fill] * size)
        game.c.rules, game.c.format = rules, 0
        assert not game.is_possible()


@pytest.fixture
def game(app):
    """Deal 2, with hearts for trump, after South has led A♠ and West has trumped it."""
    hands = {SOUTH: "A♠ 7♦", WEST: "7♥ 8♦", NORTH: "K♠ 9♦", EAST: "Q♠ 10♦"}
    game = Game(app, FLIPPER, dealer=NORTH).skip_to(1).deal_hands(hands, "A♥")
    assert game.play(1, 1, 0, 1, "A♠", "7♥").is_possible()
    return game


@pytest.mark.parametrize(
    ("seat", "card", "possible"),
    [
        pytest.param(WEST, "8♣", True, id="an undealt card"),
        pytest.param(WEST, "8♠", False, id="a suit that it did not follow"),
        pytest.param(SOUTH, "9♦", False, id="another seat's card"),
        pytest.param(SOUTH, "7♥", False, id="a played card"),
        pytest.param(SOUTH, "A♥", False, id="the turned card"),
        pytest.param(SOUTH, "6♣", False, id="a card of another deck"),
    ],
)
def test_what_a_seat_can_be_holding(game, seat, card, possible):
    game.c.hands[seat].cards[0] = CODES[card]
    assert game.is_possible() == possible


def test_bids_that_break_the_hook_are_refused(game):
    game.c.deal.bids[EAST] = 0
    assert not game.is_possible()


def test_a_score_is_refused_even_with_a_total_to_match(game):
    game.c.results[0][WEST].score += 50
    game.c.totals[WEST] += 50
    assert not game.is_possible()


@pytest.mark.parametrize(
    ("bids", "took", "possible"),
    [
        ([1, 1, 0, 0], [1, 0, 0, 0], True),
        ([1, 0, 0, 0], [1, 0, 0, 0], False),
        ([2, 1, 0, 0], [1, 0, 0, 0], False),
        ([1, 1, 0, 0], [1, 1, 0, 0], False),
    ],
)
def test_an_earlier_deal_must_add_up(app, bids, took, possible):
    game = Game(app, FLIPPER)
    game.enter_result(bids, took)
    assert game.is_possible() == possible

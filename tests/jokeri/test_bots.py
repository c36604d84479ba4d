"""The bots move legally, see nothing hidden, and think the same however their work is sliced."""

import random
from itertools import islice

import pytest

from tests.jokeri.rules_game import CODES, Game
from tests.jokeri.rules_model import (
    EAST,
    FLIPPER,
    NORTH,
    RULE_SETS,
    SEATS,
    SOUTH,
    TRADITIONAL,
    WEST,
)

LEVELS = ("easy", "normal", "hard")
each_level = pytest.mark.parametrize("level", LEVELS)
each_rule_set = pytest.mark.parametrize("rules", RULE_SETS)


def turns(game: Game, seed: int):
    return (None for _ in game.states(seed) if game.c.turn in SEATS)


def copy_of(app, game: Game) -> Game:
    copy = Game(app, game.rules)
    copy.c[0] = game.c[0]
    return copy


def with_other_hidden_cards(app, game: Game, rng: random.Random) -> Game:
    """The same game with the cards that the mover cannot see shuffled, undealt ones included."""
    blind, deal = app.lib.game_hands_unseen(game.c), game.c.deal
    hidden = [seat for seat in SEATS if blind or seat != game.c.turn]
    deck = app.lib.rules_deck(game.c.rules)
    pool = list(deck.cards[0 : deck.count])
    seen = [card for trick in [*deal.past, deal.trick] for card in trick.cards if card]
    seen += [] if deal.plan.kept else [CODES[card] for card in game.turned()]
    seen += [] if blind else [CODES[card] for card in game.hand(game.c.turn)]
    for card in seen:
        pool.remove(card)
    rng.shuffle(pool)
    other = copy_of(app, game)
    for seat in hidden:
        count = other.c.hands[seat].count
        other.c.hands[seat].cards[0:count] = [pool.pop() for _ in range(count)]
    return other


@each_level
@each_rule_set
def test_hidden_cards_never_change_a_move(app, rules, level):
    game, rng, changed = Game(app, rules), random.Random(1), 0
    for seed, _ in enumerate(islice(turns(game, seed=2), 0, None, 23 if level == "hard" else 5)):
        other = with_other_hidden_cards(app, game, rng)
        changed += bytes(other) != bytes(game)
        move = game.bot_move(level, seed)
        assert other.bot_move(level, seed) == move
        assert other.move(move)
    assert changed > 20


@each_level
def test_a_blind_trump_and_blind_bids_do_not_depend_on_the_bots_own_hand(app, level):
    game, rng = Game(app, FLIPPER).skip_to(20).deal_hands({}), random.Random(1)
    for _ in range(5):
        others = [with_other_hidden_cards(app, game, rng) for _ in range(8)]
        assert len({tuple(other.hand(game.c.turn)) for other in others}) == 8
        [move] = {other.bot_move(level, seed=3) for other in others}
        game.play(move)
    assert game.is_in("PLAY")


@each_rule_set
def test_a_view_holds_nothing_hidden(app, rules):
    game, rng = Game(app, rules).skip_to(20), random.Random(1)
    for _ in turns(game, seed=4):
        views = [each.view() for each in (game, with_other_hidden_cards(app, game, rng))]
        assert bytes(app.ffi.buffer(views[0])) == bytes(app.ffi.buffer(views[1]))


def test_hard_makes_the_same_move_however_its_work_is_sliced(app):
    game = Game(app, TRADITIONAL, quick=True)
    for seed, _ in enumerate(islice(turns(game, seed=5), 0, 40, 5)):
        moves = {game.bot_move("hard", seed, work) for work in (0, app.lib.BOT_SLICE, 1 << 30)}
        assert len(moves) == 1


@each_level
def test_a_bot_out_of_turn_has_no_move(app, level):
    game, bot = Game(app, FLIPPER, dealer=EAST).deal_hands({}), app.ffi.new("Bot*")
    app.lib.bot_start(bot, game.view(WEST), LEVELS.index(level), 0)
    assert app.lib.bot_think(bot, 0)
    assert app.lib.bot_move(bot).kind == app.lib.MOVE_NONE


def south_opens(app, rules: str, hands: dict[int, str], stock: str) -> Game:
    size = len(hands[SOUTH].split())
    game = Game(app, rules).skip_to(size - 1)
    game.c.deal.dealer, game.c.deal.trick.leader = EAST, SOUTH
    return game.deal_hands(hands, stock)


@each_rule_set
@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(("hand", "bid"), [("Jk Jk A♥", 3), ("7♠ 6♦ 7♣", 0)])
def test_a_plain_hand_gets_the_plain_bid(app, rules, level, hand, bid):
    assert south_opens(app, rules, {SOUTH: hand}, "6♥").bot_move(level) == bid


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_long_strong_suit_is_named_trump(app, level):
    game = south_opens(app, FLIPPER, {SOUTH: "K♦ J♦ 10♦ 8♦ 7♦ 6♦ A♠ K♥ 8♣"}, "")
    assert game.bot_move(level) == "♦"


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(("bid", "call"), [(0, "Jk low"), (1, "Jk high")])
def test_a_joker_is_called_to_suit_the_bid(app, level, bid, call):
    game = south_opens(app, FLIPPER, {SOUTH: "K♠", WEST: "7♠", NORTH: "8♠", EAST: "Jk"}, "6♥")
    assert game.play(0, 1, 1, bid, "K♠", "7♠", "8♠").bot_move(level) == call


@each_level
def test_a_traditional_demand_that_must_win_asks_for_trumps(app, level):
    game = south_opens(app, TRADITIONAL, {SOUTH: "Jk"}, "6♥").play(1, 0, 0, 1)
    assert game.bot_move(level) == "Jk high ♥"


def guesses(app, game: Game, seeds: range):
    """Hard's last guess at the four hands, in a decision from each seed."""
    for seed in seeds:
        bot = app.ffi.new("Bot*")
        app.lib.bot_start(bot, game.view(), app.lib.BOT_HARD, seed)
        assert app.lib.bot_think(bot, 1 << 30)
        assert bot.search.rounds > 0
        yield bot.search.guess.hands


def test_hard_knows_the_card_that_the_dealer_showed(app):
    game = south_opens(app, TRADITIONAL, {SOUTH: "A♠ K♠ 9♠ A♥ 8♥ 7♦ Q♣ 9♣ Jk", EAST: "Q♦"}, "")
    for hands in guesses(app, game, range(5)):
        holders = [seat for seat in SEATS if app.lib.card_set_has(hands + seat, CODES["Q♦"])]
        assert holders == [EAST]


def test_hard_remembers_voids_and_demands(app):
    cards = {SOUTH: "Jk A♦ 7♣ 9♠", WEST: "8♠ 7♠", NORTH: "8♦ 9♦ 10♦ J♦", EAST: "A♠"}
    game = south_opens(app, FLIPPER, cards, "6♥").play(2, 0, 0, 1, "Jk high ♠", "8♠", "8♦", "A♠")
    for hands in guesses(app, game, range(10)):
        spades, hearts = app.lib.SUIT_SPADES, app.lib.SUIT_HEARTS
        assert hands[NORTH].ranks[spades] == hands[NORTH].ranks[hearts] == 0
        assert hands[WEST].ranks[spades] < 1 << 8

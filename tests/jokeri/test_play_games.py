"""Whole games against the real bots and shuffle, by keys and ticks alone."""

import random

import pytest

from tests.scenes._words import BACK, CARDS, DOWN, LEFT, OK, RIGHT, RULE_SETS, SOUTH, UP

MOST_EVENTS = 100_000


class Player:
    """Presses keys at random among those that make sense, and waits out most pauses."""

    def __init__(self, app, seed):
        self.lib, self.ffi = app.lib, app.ffi
        self.state = app.ffi.new("Play*")
        app.lib.play_start(self.state, app.lang_index, seed)
        self.app = app.ffi.addressof(self.state, "app")
        self.session = app.ffi.addressof(self.state.app, "session")
        self.game = self.session.game
        self.random = random.Random(seed)
        self.pixels = app.ffi.new("uint8_t[]", app.lib.FRAME_BYTES)

    def screen(self):
        return self.lib.app_screen(self.app)

    def frame(self, state=None):
        self.lib.play_render(state or self.state, self.pixels)
        return bytes(self.ffi.buffer(self.pixels))

    def bytes(self):
        return bytes(self.ffi.buffer(self.state))

    def press(self, *keys):
        for key in keys:
            self.lib.play_key(self.state, key)
        return self

    def start_pulka(self, rules=0):
        return self.press(OK, UP, UP, OK, UP, *[RIGHT] * rules, BACK, UP, UP, UP, OK)

    def start_quick_nines(self):
        return self.press(OK, DOWN, OK)

    def act(self):
        """One key or tick. Returns whether the app says that the picture may have changed."""
        if self.session.standings or self.lib.session_awaits_player(self.session):
            return self.lib.play_key(
                self.state, self.random.choice((LEFT, RIGHT, DOWN, UP, OK, OK))
            )
        if self.lib.session_screen_waits_for_ok(self.session) or self.random.random() < 0.1:
            return self.lib.play_key(self.state, OK)
        return self.lib.play_tick(self.state)

    def events(self):
        """Plays to game over, and yields what `act` returns."""
        for _ in range(MOST_EVENTS):
            if self.screen() == self.lib.SCREEN_GAME_OVER:
                return
            yield self.act()
        pytest.fail("the game does not end")

    def changes(self):
        return filter(None, self.events())

    def screens_to_the_end(self):
        return {self.screen(), *(self.screen() for _ in self.changes())}

    def frame_with_other_cards(self, seats):
        state = self.ffi.new("Play*", self.state[0])
        for seat in seats:
            hand = state.app.session.game.hands[seat]
            hand.cards[0 : hand.count] = self.random.sample(list(CARDS.values()), hand.count)
        return self.frame(state)


@pytest.mark.parametrize(
    ("rules", "deals", "lacking"),
    [
        ("flipper", 24, ["FIRST_ACE", "MARKS", "PREMIUM"]),
        ("traditional", 24, ["MARKS"]),
        ("38_card", 26, []),
    ],
)
def test_a_pulka_is_played_to_game_over(app, rules, deals, lacking):
    """Not every game has a premium or deals South a joker, so the screens are of several."""
    seen = set()
    for seed in range(1, 5):
        player = Player(app, seed).start_pulka(RULE_SETS[rules])
        seen |= player.screens_to_the_end()
        game = player.game
        assert (game.rules, game.finished) == (RULE_SETS[rules], deals)
        for seat in range(4):
            scores = sum(deal[seat].score for deal in game.results if not deal[seat].struck_by)
            premiums = sum(stage[seat].premium - stage[seat].paid for stage in game.sets)
            assert game.totals[seat] == scores + premiums
    unseen = set(range(app.lib.SCREEN_STANDINGS + 1)) - seen
    assert unseen == {getattr(app.lib, f"SCREEN_{name}") for name in lacking}


@pytest.mark.parametrize("keys", [(LEFT,), (), (RIGHT,)], ids=["easy", "normal", "hard"])
def test_quick_nines_is_played_to_game_over(app, keys):
    player = Player(app, seed=2).press(OK, UP, UP, OK, UP, UP, *keys, BACK, UP, UP, OK)
    player.screens_to_the_end()
    tricks = [sum(result.took for result in deal) for deal in player.game.results[0:5]]
    assert tricks == [9, 9, 9, 9, 0]


def test_after_game_over_the_menu_has_nothing_to_continue(app):
    player = Player(app, seed=3).start_quick_nines()
    player.screens_to_the_end()
    assert player.press(OK).frame() == Player(app, seed=3).press(OK).frame()


def test_the_seed_and_the_keys_decide_the_whole_game(app):
    def ending(seed):
        player = Player(app, seed).start_quick_nines()
        player.screens_to_the_end()
        return player.bytes()

    assert ending(4) == ending(4) != ending(5)


def test_any_seat_may_deal_first(app):
    assert {Player(app, seed).start_pulka().game.deal.dealer for seed in range(24)} == {0, 1, 2, 3}


def test_ticks_alone_bring_the_game_to_the_players_turn_and_no_further(app):
    player = Player(app, seed=6).start_pulka()
    for _ in range(10 * app.lib.TICKS_PER_SECOND):
        app.lib.play_tick(player.state)
    assert (player.screen(), player.game.turn) == (app.lib.SCREEN_BIDDING, SOUTH)
    waiting = player.bytes()
    assert not any(app.lib.play_tick(player.state) for _ in range(1000))
    assert player.bytes() == waiting


@pytest.mark.parametrize("seed", [7, 8, 9])
def test_nothing_hidden_is_drawn(app, seed):
    player = Player(app, seed).start_pulka()
    blind_frames = 0
    for _ in player.changes():
        blind = player.game.deal_index >= 20 and app.lib.BID_NONE in list(player.game.deal.bids)
        blind_frames += blind
        assert player.frame_with_other_cards(range(0 if blind else 1, 4)) == player.frame()
    assert blind_frames > 4 * 4


@pytest.mark.parametrize("rules", ["traditional", "38_card"])
@pytest.mark.parametrize("seed", [7, 8])
def test_nothing_hidden_is_drawn_under_the_other_rules(app, rules, seed):
    """The card that a Traditional dealer shows is drawn from the table, not from the hand."""
    player = Player(app, seed).start_pulka(RULE_SETS[rules])
    for _ in player.changes():
        assert player.frame_with_other_cards([1, 2, 3]) == player.frame()
    assert player.game.finished >= 24


def test_the_players_own_cards_are_drawn(app):
    player = Player(app, seed=7).start_quick_nines().press(OK)
    assert player.frame_with_other_cards([SOUTH]) != player.frame()


def test_render_changes_no_state_and_paints_every_pixel(app):
    player = Player(app, seed=10).start_pulka()
    for _ in player.changes():
        before, frame = player.bytes(), player.frame()
        app.ffi.buffer(player.pixels)[:] = player.random.randbytes(len(frame))
        assert (player.frame(), player.bytes()) == (frame, before)


@pytest.mark.parametrize("seed", range(3))
def test_keys_at_random_keep_the_game_legal_and_every_change_is_announced(app, seed):
    player = Player(app, seed)
    frame, screens = player.frame(), set()
    for _ in range(6000):
        key = player.random.choice((UP, DOWN, LEFT, RIGHT, OK, OK, OK, BACK, *[None] * 4))
        if key == BACK and player.screen() == app.lib.SCREEN_MENU:
            continue  # it would quit
        lib, state = app.lib, player.state
        changed = lib.play_tick(state) if key is None else lib.play_key(state, key)
        before, frame = frame, player.frame()
        assert changed or frame == before
        screens.add(player.screen())
        if player.app.playing:
            assert app.lib.game_is_possible(app.ffi.addressof(player.game))
    assert {app.lib.SCREEN_TABLE, app.lib.SCREEN_RULES, app.lib.SCREEN_SETTINGS} <= screens


def test_the_state_is_integers_with_no_padding(app):
    def size_of_integers(c_type):
        if c_type.kind == "array":
            return c_type.length * size_of_integers(c_type.item)
        if c_type.kind == "struct":
            return sum(size_of_integers(field.type) for _, field in c_type.fields)
        assert c_type.cname.removeprefix("u") in ("int8_t", "int16_t", "int32_t")
        return app.ffi.sizeof(c_type)

    assert size_of_integers(app.ffi.typeof("Play")) == app.ffi.sizeof("Play")

"""Seeded games by keys and ticks, which must give the same bytes on both machines at each step."""

import random
from collections.abc import Iterator
from itertools import count

from cortex.twin import Diverged, Twin

MOST_EVENTS = 100_000


def play_pulka(twin: Twin, seed: int) -> None:
    """Against Normal bots. Each picture on the way is compared too."""
    lib = twin.lib
    lib.play_start(twin.play, 0, seed)
    twin.set_state()
    twin.step("play_key", lib.BUTTON_OK)
    twin.step("play_key", lib.BUTTON_OK)
    for changed in _events(twin, seed):
        if changed:
            twin.compare_pictures()
        if twin.play.app.session.screen == lib.SCREEN_GAME_OVER:
            return


def hard_decisions(twin: Twin, rules: int, format_: int, deals: int) -> list[list[int]]:
    """The instructions in each tick of each decision of Hard bots, in a game's first deals."""
    lib, app, seed = twin.lib, twin.ffi.addressof(twin.play, "app"), rules
    lib.play_start(twin.play, 0, seed)
    lib.session_start(twin.ffi.addressof(app, "session"), rules, format_)
    app.playing = app.can_continue = 1
    app.settings.bots = lib.BOT_HARD
    twin.set_state()
    decisions: list[list[int]] = []
    was_thinking = wanted_move = False
    for _ in _events(twin, seed):
        if wanted_move:
            if not was_thinking:
                decisions.append([])
            decisions[-1].append(twin.costs.steps[-1])
        if app.session.game.finished == min(deals, app.session.game.deal_count):
            break
        was_thinking, wanted_move = twin.play.thinking, lib.app_request(app) == lib.REQUEST_MOVE
    return decisions


def _events(twin: Twin, seed: int) -> Iterator[int]:
    """Presses keys at random on the player's turn, and otherwise skips each pause with OK."""
    lib, app = twin.lib, twin.ffi.addressof(twin.play, "app")
    session = twin.ffi.addressof(app, "session")
    keys = [lib.BUTTON_LEFT, lib.BUTTON_RIGHT, lib.BUTTON_UP, lib.BUTTON_DOWN, *[lib.BUTTON_OK] * 4]
    chance = random.Random(seed)
    for number in count():
        if number == MOST_EVENTS:
            raise Diverged("the game does not end")
        if lib.app_request(app) == lib.REQUEST_MOVE:
            yield twin.step("play_tick")
        elif session.standings or lib.session_awaits_player(session):
            yield twin.step("play_key", chance.choice(keys))
        else:
            yield twin.step("play_key", lib.BUTTON_OK)

"""An event is a call on what scenes are given, so a list of events reads as a scene."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import Any

from goldframe.config.model import Config
from goldframe.devices.interface import Keypad
from goldframe.scenes.routes import decorator

Event = tuple[Any, ...]  # a method's name, then its arguments
Player = Callable[[Any, random.Random], Iterator[Event]]

_EVENTS_A_GAME = 300
_TIMED_EVENTS_A_GAME = 60  # where a press takes time, the app draws many frames in each
_WAITS = (1, 1, 2, 5, 20, 100)  # in ticks
_LEAST_WAIT_MS = 100  # likewise, a shorter wait would add little to a press
_SHARE_OF_HOLDS = 0.15


def apply_event(subject: object, event: Event) -> None:
    getattr(subject, event[0])(*event[1:])


def monkey(keypad: Keypad) -> Player:
    """For an app with no player of its own. It favours other keys in each game, to get further."""
    unit = _shortest_wait(keypad)

    def play(_: object, rng: random.Random) -> Iterator[Event]:
        liking = [rng.random() ** 3 for _ in keypad.keys]
        patience = rng.random() / 2 if keypad.tick_ms else 0
        for _ in range(_TIMED_EVENTS_A_GAME if keypad.press_ms else _EVENTS_A_GAME):
            if rng.random() < patience:
                yield "wait", unit * rng.choice(_WAITS)
            else:
                is_long = keypad.hold_ms and rng.random() < _SHARE_OF_HOLDS
                yield "hold" if is_long else "press", *rng.choices(keypad.keys, liking)

    return play


def plainer_games(events: list[Event], keypad: Keypad) -> Iterator[list[Event]]:
    """The monkey's events, with two waits as one, with a wait halved, or a press for a hold."""
    unit = _shortest_wait(keypad)
    for at, (method, argument) in enumerate(events):
        before, after = events[:at], events[at + 1 :]
        if method == "hold":
            yield [*before, ("press", argument), *after]
        elif method == "wait":
            if after and after[0][0] == "wait":
                yield [*before, ("wait", argument + after[0][1]), *after[1:]]
            if half := argument // unit // 2 * unit:
                yield [*before, ("wait", half), *after]


def _shortest_wait(keypad: Keypad) -> int:
    return max(keypad.tick_ms or 0, _LEAST_WAIT_MS * bool(keypad.press_ms))


def as_scene(config: Config, name: str, events: Sequence[Event]) -> str:
    subject = config.scenes.driver.rpartition(".")[2].lower() if config.scenes.driver else "app"
    lines = []
    for (method, *arguments), repeats in groupby(events):
        call = f"{subject}.{method}({', '.join(map(repr, arguments))})"
        times = len(list(repeats))
        lines += [f"for _ in range({times}):", f"    {call}"] if times > 2 else [call] * times
    body = "".join(f"    {line}\n" for line in lines or ["pass"])
    return f"{decorator(config, [config.variant])}\ndef {name}({subject}):\n{body}"

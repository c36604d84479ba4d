"""The steps that are worth trying on a device, and what they cost."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain, combinations, cycle, islice
from random import Random
from typing import NamedTuple

from goldframe.config.model import MAX_STEP_MS
from goldframe.devices.interface import Keypad
from goldframe.scenes.routes import Route, Step

_WAIT_MS, _LONG_WAIT_MS = 1000, 3000
_IDLING_MS = (300, 700, 1000, 1000, 2000, 5000)  # one after another
_LONG_IDLING_MS = (*_IDLING_MS, 5000, 5000, 15_000, 30_000, 60_000)
_COUNTDOWN_MS = (20_000, 40_000, 60_000, 60_000, 60_000, 60_000)
_LONG_HOLD = 4  # times the usual one
_FEW_KEYS = 3  # a device with no more than these is likely to use them in pairs
_MOST_KEYS_PAIRED = 8
_BODY_LENGTHS = (0, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5)
_SHARE_THAT_WAIT = 0.6
_QUICK_REPLAY = 1 / 40  # a state is not drawn on the way back to it
_COPY = 12  # steps of a state take as long as making a copy of the process


class Walk(NamedTuple):
    """Takes `lead` once, and then goes round `body` for at most `length` steps."""

    lead: Route
    body: Route = ()
    length: int = 0

    def steps(self) -> Iterator[Step]:
        return chain(self.lead, islice(cycle(self.body), self.length))

    def written(self, taken: int) -> int:
        """About how many steps a scene has to spell out, for that many of these."""
        return min(taken, len(self.lead) + len(self.body) * 3 // 2 + 1)


class Moves:
    def __init__(self, keypad: Keypad) -> None:
        self._keypad = keypad
        keys, hold_ms = keypad.keys, keypad.hold_ms
        self.presses = [Step("press", (key,)) for key in keys]
        self.usual = [*self.presses]
        self._rare: list[Step] = []
        if hold_ms:
            self.usual += [Step("hold", (key,), hold_ms) for key in keys]
            self._rare += [Step("hold", (key,), _LONG_HOLD * hold_ms) for key in keys]
            pairs = list(combinations(keys[:_MOST_KEYS_PAIRED], 2))
            together = self.usual if len(keys) <= _FEW_KEYS else self._rare
            together += [
                Step("hold", pair, ms) for ms in (keypad.press_ms // 2, hold_ms) for pair in pairs
            ]
        self._waits = self._waiting((_WAIT_MS, _LONG_WAIT_MS))
        self.usual += self._waits[:1]

    def repeats(self, length: int) -> list[Walk]:
        return [Walk((), (step,), length) for step in self.presses]

    def rare_walks(self, is_patient: bool) -> list[Walk]:
        idling = self._waiting(_LONG_IDLING_MS if is_patient else _IDLING_MS)
        return [Walk(lead) for lead in (*zip(self._rare), idling) if lead]

    def glances(self) -> Route:
        return self._waiting((_WAIT_MS, _WAIT_MS))

    def countdown(self) -> Walk:
        """For a frame whose numbers change by themselves."""
        return Walk(self._waiting(_COUNTDOWN_MS))

    def random_body(self, rng: Random) -> Route:
        steps = [*self.presses, *self.presses, *self.usual]
        steps = [step for step in steps if step.keys]
        body = rng.choices(steps, k=rng.choice(_BODY_LENGTHS)) if steps else []
        if self._waits and (not body or rng.random() < _SHARE_THAT_WAIT):
            body.append(rng.choice(self._waits))
        return tuple(body or steps[:1])

    def waiting_for(self, route: Route) -> Route:
        """A wait of whole seconds that lasts as long as the route, or a little longer."""
        ms = sum(step.ms + self._keypad.press_ms * bool(step.keys) for step in route)
        return self._waiting([ms + -ms % _WAIT_MS]) if 0 < ms < MAX_STEP_MS - _WAIT_MS else ()

    def cost_of_try(self, steps: Iterable[Step]) -> float:
        """In steps of the budget. A firmware's take as long as the time that passes in them."""
        press_ms = self._keypad.press_ms
        if not press_ms:
            return _COPY + sum(1 for _ in steps)
        if self._keypad.skips_idle_time:  # its computing is counted apart
            return 1 + sum(1 for _ in steps)
        return 1 + sum(max(1, step.ms / press_ms) for step in steps)

    def cost_of_replay(self, route: Route) -> float:
        return self.cost_of_try(route) if self._keypad.press_ms else _QUICK_REPLAY * len(route)

    def _waiting(self, times: Iterable[int]) -> Route:
        """In whole ticks."""
        tick = self._keypad.tick_ms
        return tuple(Step("wait", ms=ms + -ms % tick) for ms in times) if tick else ()

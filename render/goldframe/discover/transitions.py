"""Notices that steps end while the next screen is still sliding in."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from goldframe.discover.rig import Rig
from goldframe.scenes.routes import Route, Step

_GLANCE_MS = 50
_MOVING, _RESTING, _GLANCES = 2, 4, 24  # glances in a row
_MOST_PRESSES = 24
_LEAST_PRESSES = 3  # fewer may be in a game that is about to end


class Transitions(NamedTuple):
    presses: int  # whose steps ended in one
    longest_ms: int  # that one of them went on for


def find_transitions(rig: Rig, routes: Iterable[Route]) -> Transitions | None:
    """Presses each key after the first of these routes. A state has no time after its keys."""
    keypad = rig.device.keypad
    if not keypad.press_ms:
        return None
    glances = (Step("wait", ms=_GLANCE_MS),) * _GLANCES
    tries = ((*route, Step("press", (key,)), *glances) for route in routes for key in keypad.keys)
    films = (rig.visit(each, _GLANCES + 1).results for each in islice(tries, _MOST_PRESSES))
    times = [ms for film in films if (ms := ms_until_still([sight.pixels for sight in film]))]
    return Transitions(len(times), max(times)) if len(times) >= _LEAST_PRESSES else None


def ms_until_still(pictures: Sequence[object]) -> int:
    """It is 0 for what stands still, what only blinks, and what never stops moving."""
    if len(set(pictures[: _MOVING + 1])) > _MOVING:
        for at in range(len(pictures) - _RESTING):
            if len(set(pictures[at : at + _RESTING + 1])) == 1:
                return at * _GLANCE_MS
    return 0

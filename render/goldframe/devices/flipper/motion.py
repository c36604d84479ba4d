"""Tells whether a text that the screen cuts is one that moves."""

from __future__ import annotations

from contextlib import suppress
from functools import cached_property
from typing import Any

from goldframe.devices.flipper.flipper import Flipper
from goldframe.devices.flipper.texts import DrawnText
from goldframe.devices.interface import Halted

_LEAST_WAY = 3  # pixels; a chosen row is often indented by less
_LOOK_AHEAD_MS, _SLICE_MS, _LOOK_AHEAD_CYCLES = 3000, 100, 12_000_000


class Motion:
    """Of the frame that is shown."""

    def __init__(self, flipper: Flipper) -> None:
        self._flipper, self._state = flipper, flipper.machine.state

    def moves(self, text: DrawnText, axis: int) -> bool:
        hashes = {self._state.shown.strokes[letter.stroke].text for letter in text.letters}
        has_moved = all(_has_moved(self._state, each, axis) for each in hashes)
        return has_moved or all(_has_moved(self._later.state, each, axis) for each in hashes)

    @cached_property
    def _later(self) -> Any:
        """A marquee often rests before it begins. The device is put back as it was."""
        flipper, before = self._flipper, self._flipper.save()
        last_cycle = self._state.spent + _LOOK_AHEAD_CYCLES
        with suppress(Halted):
            for _ in range(0, _LOOK_AHEAD_MS, _SLICE_MS):
                if self._state.spent < last_cycle:
                    flipper.run(_SLICE_MS)
        later = flipper.machine.save()
        flipper.restore(before)
        return later


def _has_moved(state: Any, text: int, axis: int) -> bool:
    track = state.tracks[text % len(state.tracks)]
    return bool(track.text == text and track.most[axis] - track.least[axis] >= _LEAST_WAY)

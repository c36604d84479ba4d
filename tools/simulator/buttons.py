"""The six buttons, and the events that the firmware makes of pressing them."""

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

LONG_MS = 300
REPEAT_MS = 150


class Key(IntEnum):
    UP = 0
    DOWN = 1
    RIGHT = 2
    LEFT = 3
    OK = 4
    BACK = 5


class Stroke(IntEnum):
    PRESS = 0
    RELEASE = 1
    SHORT = 2
    LONG = 3
    REPEAT = 4


class KeyEvent(NamedTuple):
    sequence: int
    key: Key
    stroke: Stroke


@dataclass
class _Held:
    sequence: int
    due: int
    is_long: bool = False


class Buttons:
    def __init__(self) -> None:
        self._held: dict[Key, _Held] = {}
        self._presses = 0

    def press(self, key: Key, now: int) -> list[KeyEvent]:
        self._presses += 1
        self._held[key] = _Held(self._presses, now + LONG_MS)
        return [KeyEvent(self._presses, key, Stroke.PRESS)]

    def release(self, key: Key) -> list[KeyEvent]:
        held = self._held.pop(key)
        strokes = [Stroke.RELEASE] if held.is_long else [Stroke.SHORT, Stroke.RELEASE]
        return [KeyEvent(held.sequence, key, stroke) for stroke in strokes]

    def due_times(self) -> list[int]:
        return [held.due for held in self._held.values()]

    def events_at(self, now: int) -> list[KeyEvent]:
        events = []
        for key, held in self._held.items():
            if held.due <= now:
                stroke = Stroke.REPEAT if held.is_long else Stroke.LONG
                events.append(KeyEvent(held.sequence, key, stroke))
                held.due += REPEAT_MS
                held.is_long = True
        return events

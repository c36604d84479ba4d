"""Gathers the glyphs of a frame into its texts."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

from goldframe.devices.flipper.fonts import Bounds, Point, Shape, shape_of
from goldframe.devices.flipper.machine import Machine

_NO_SHAPE = Shape(frozenset(), None, (0, 0))
_NEAR = 2  # pixels between glyphs that are drawn one at a time, and are still one text
_NEWLINE = 10


class Letter(NamedTuple):
    code: int
    pen: Point
    shape: Shape
    stroke: int

    @property
    def is_missing(self) -> bool:
        return self.shape is _NO_SHAPE

    @property
    def bounds(self) -> Bounds | None:
        (x, y), own = self.pen, self.shape.bounds
        return own and (x + own[0], y + own[1], x + own[2], y + own[3])

    @property
    def ink(self) -> set[Point]:
        return {(self.pen[0] + x, self.pen[1] + y) for x, y in self.shape.ink}

    @property
    def next_pen(self) -> Point:
        return self.pen[0] + self.shape.advance[0], self.pen[1] + self.shape.advance[1]


class Origin(NamedTuple):
    """What drew a text. Equal for the rows of a list."""

    sites: tuple[int, ...]  # none if one of the firmware's views drew it
    view: int
    caller: int  # in the firmware, unless the app has called the canvas itself


class DrawnText:
    def __init__(self, origin: Origin, call: int, colour: int, first: Letter) -> None:
        self.origin, self.colour = origin, colour
        self.call = call  # equal for the lines that one call of the app's has drawn
        self.letters = [first]

    @cached_property
    def string(self) -> str:
        codes = (letter.code for letter in self.letters)
        return "".join("\ufffd" if 0xD800 <= c < 0xE000 else chr(c) for c in codes)

    @cached_property
    def bounds(self) -> Bounds | None:
        if not (every := [*filter(None, (letter.bounds for letter in self.letters))]):
            return None
        lefts, tops, rights, bottoms = zip(*every, strict=True)
        return min(lefts), min(tops), max(rights), max(bottoms)

    @property
    def pen(self) -> Point:
        return self.letters[0].pen


class Shapes:
    """The firmware's fonts never change, so their glyphs are looked up once."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._kept: dict[tuple[int, int, int], Shape] = {}

    def texts_of(self, drawing: Any) -> list[DrawnText]:
        self._kept = {key: s for key, s in self._kept.items() if key[0] < self._machine.lib.RAM}
        texts: list[DrawnText] = []
        origin, stroke, index = None, None, -1
        for letter in self._letters(drawing):
            if letter.stroke == index:
                texts[-1].letters.append(letter)
                continue
            stroke = drawing.strokes[index := letter.stroke]
            origin = Origin(tuple(filter(None, stroke.sites)), stroke.view, stroke.caller)
            if texts and texts[-1].origin == origin and _follows(letter, texts[-1].letters):
                texts[-1].letters.append(letter)
            else:
                texts.append(DrawnText(origin, stroke.call, stroke.colour, letter))
        for text in texts:
            if drawing.strokes[(last := text.letters[-1]).stroke].has_more_lines:
                text.letters.append(Letter(_NEWLINE, last.next_pen, _NO_SHAPE, last.stroke))
        return texts

    def _letters(self, drawing: Any) -> Iterator[Letter]:
        """The status bar is drawn after the canvas has been turned back.

        A text box draws the byte that ends each line, and no font is meant to have that.
        """
        for glyph in drawing.glyphs[0 : drawing.glyph_count]:
            if glyph.orientation != drawing.orientation or glyph.code in (0, _NEWLINE):
                continue
            if (key := (glyph.font, glyph.code, glyph.direction)) not in self._kept:
                self._kept[key] = shape_of(self._machine.read, *key) or _NO_SHAPE
            yield Letter(key[1], (glyph.x, glyph.y), self._kept[key], glyph.stroke)


def _follows(letter: Letter, letters: list[Letter]) -> bool:
    """Only letters that are drawn one at a time are joined, and not the cells of a table."""
    (x, y), is_single = letters[-1].next_pen, len(letters) < 2
    is_single = is_single or letters[-1].stroke != letters[-2].stroke
    return is_single and letter.pen[1] == y and abs(letter.pen[0] - x) < _NEAR

"""Finds the texts of a frame that are cut by its edge, that collide, or that lack letters.

The probe judges other devices, from looks at a screen that is never known to have been cleared. A
Flipper draws each frame from blank, and every call and glyph of it is known.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

from goldframe.devices.flipper.fonts import Bounds, Point
from goldframe.devices.flipper.texts import DrawnText, Letter
from goldframe.model.frame import Size
from goldframe.probe.log import ErrorKind

_EFFECT = 2  # pixels by which a shadow, an outline or bold letters are drawn aside
_CARRIAGE_RETURN = 13
_BUTTON_HEIGHT = 12


class Fault(NamedTuple):
    kind: ErrorKind
    text: DrawnText
    detail: int = 0
    other: DrawnText | None = None
    at: Point = (0, 0)


class Canvas(NamedTuple):
    """The callables are asked only when something seems wrong, which is seldom."""

    size: Size
    texts: list[DrawnText]
    has_scrollbar: bool
    is_in_scrolling_view: Callable[[DrawnText], bool]
    moves: Callable[[DrawnText, int], bool]  # along that axis, before this frame or soon after
    covers: Callable[[], Sequence[int]]  # for each pixel, the last stroke that painted over it
    is_of_button: Callable[[int], bool]  # whether one of the firmware's buttons made that stroke


def faults_of(canvas: Canvas) -> Iterator[Fault]:
    for text in canvas.texts:
        missing = dict.fromkeys(each.code for each in text.letters if each.is_missing)
        yield from (Fault(ErrorKind.MISSING, text, c) for c in missing if c != _CARRIAGE_RETURN)
        yield from _cuts(text, canvas)
    inked = [text for text in canvas.texts if text.bounds]
    for one, other in combinations(inked, 2):
        is_near = _meet(one.bounds, other.bounds) and not _is_effect(one, other)
        if is_near and (point := _contact(one, other, canvas)):
            yield Fault(ErrorKind.OVERLAPPED, one, other=other, at=point)
    labels = [text for text in inked if canvas.is_of_button(text.letters[0].stroke)]
    for text in inked:
        yield from _buttons_over(text, labels, canvas)


def is_cut(text: DrawnText, size: Size, axis: int) -> bool:
    return bool(text.bounds and (text.bounds[axis] < 0 or text.bounds[axis + 2] > size[axis]))


def _cuts(text: DrawnText, canvas: Canvas) -> Iterator[Fault]:
    """Where it has to guess that the text scrolls, it says so."""
    across, down = (is_cut(text, canvas.size, axis) for axis in (0, 1))
    if down and canvas.is_in_scrolling_view(text):
        down = False
    doubts = []
    if across and canvas.moves(text, 0):
        across = False
        doubts.append(ErrorKind.MARQUEE)
    if down and (canvas.has_scrollbar or _is_row(text, canvas) or canvas.moves(text, 1)):
        down = False
        doubts.append(ErrorKind.PART_LINE)
    if across or down:
        yield Fault(ErrorKind.OVERFLOW, text, detail=across + 2 * down)
    yield from (Fault(kind, text) for kind in doubts)


def _is_row(text: DrawnText, canvas: Canvas) -> bool:
    """Another call from the same line has drawn a row that is in full view."""
    return any(
        row.origin == text.origin and row.pen[1] != text.pen[1] and not is_cut(row, canvas.size, 1)
        for row in canvas.texts
        if row.call != text.call
    )


def _meet(one: Bounds | None, other: Bounds | None) -> bool:
    if not (one and other):
        return False
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def _around(bounds: Bounds, size: Size) -> set[Point]:
    """The pixels of the screen that are within those bounds, or beside them."""
    (left, top, right, bottom), (width, height) = bounds, size
    points = product(range(left - 1, right + 1), range(top - 1, bottom + 1))
    return {(x, y) for x, y in points if 0 <= x < width and 0 <= y < height}


def _is_effect(one: DrawnText, other: DrawnText) -> bool:
    is_near = all(abs(a - b) <= _EFFECT for a, b in zip(one.pen, other.pen, strict=True))
    return is_near and one.string == other.string


def _contact(one: DrawnText, other: DrawnText, canvas: Canvas) -> Point | None:
    """Texts that are set side by side may touch, so a letter must reach in among the other's."""
    for letter, later in product(one.letters, other.letters):
        if not _meet(letter.bounds, later.bounds):
            continue
        near = {each for x, y in later.ink for each in _around((x, y, x + 1, y + 1), canvas.size)}
        touching = [
            at for at in letter.ink & near if not _has_background(at, letter, later, canvas)
        ]
        if touching and not _covers_of(letter, canvas) and not _covers_of(later, canvas):
            return min(touching)
    return None


def _has_background(point: Point, letter: Letter, later: Letter, canvas: Canvas) -> bool:
    """Whether that pixel of the letter is covered, or one beside it was before the later came.

    A background of the letter's own colour changes only the pixels beside its ink.
    """
    (x, y), width, covers = point, canvas.size[0], canvas.covers()
    around = _around((x, y, x + 1, y + 1), canvas.size)
    is_between = (
        letter.stroke < covers[row * width + column] < later.stroke for column, row in around
    )
    return covers[y * width + x] > letter.stroke or any(is_between)


def _buttons_over(text: DrawnText, labels: list[DrawnText], canvas: Canvas) -> Iterator[Fault]:
    """A button hides a part of the text. One that hides all of it may be meant to replace it."""
    later = [label for label in labels if label.letters[0].stroke > text.letters[-1].stroke]
    if not any(abs(label.pen[1] - text.pen[1]) < _BUTTON_HEIGHT for label in later):
        return
    letters = [letter for letter in text.letters if letter.bounds]
    hidden = [(letter, strokes) for letter in letters if (strokes := _covers_of(letter, canvas))]
    is_by_buttons = all(all(map(canvas.is_of_button, strokes)) for _, strokes in hidden)
    if is_by_buttons and 0 < len(hidden) < len(letters):
        letter, strokes = hidden[0]
        label = next((each for each in later if each.letters[0].stroke > min(strokes)), later[-1])
        yield Fault(ErrorKind.OVERLAPPED, text, other=label, at=min(letter.ink))


def _covers_of(letter: Letter, canvas: Canvas) -> set[int]:
    """The strokes that have taken most of its ink, or have filled most of the gaps in that."""
    assert letter.bounds
    width, covers, ink = canvas.size[0], canvas.covers(), letter.ink
    points = _around(letter.bounds, canvas.size)
    for part in (points & ink, points - ink):
        later = [stroke for x, y in part if (stroke := covers[y * width + x]) > letter.stroke]
        if part and 2 * len(later) >= len(part):
            return set(later)
    return set()

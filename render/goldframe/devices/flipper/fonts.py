"""Reads a glyph's ink from a font in u8g2's format, as it lies in the device's memory."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

Point = tuple[int, int]
Bounds = tuple[int, int, int, int]  # left, top, right and bottom, the last two outside it

_HEADER_BYTES = 23
_UPPER, _LOWER, _UNICODE = 17, 19, 21  # where the header says at which glyph to begin a search
_MOST_GLYPHS = 1 << 16


class Shape(NamedTuple):
    """From the pen, which stands on the row below the letters."""

    ink: frozenset[Point]
    bounds: Bounds | None
    advance: Point


def shape_of(read: Callable[[int, int], bytes], font: int, code: int, turns: int) -> Shape | None:
    """None if the font lacks it. `turns` are quarter turns clockwise."""
    header = read(font, _HEADER_BYTES).ljust(_HEADER_BYTES, b"\0")
    start = _UNICODE if code > 0xFF else _LOWER if code >= 0x61 else _UPPER if code >= 0x41 else 0
    at = font + _HEADER_BYTES + (int.from_bytes(header[start : start + 2]) if start else 0)
    width = 1 + (code > 0xFF)
    if code > 0xFF:
        at += int.from_bytes(read(at, 2))  # past a table of shortcuts
    for _ in range(_MOST_GLYPHS):
        *own, size = read(at, width + 1).ljust(width + 1, b"\0")
        if not size or (width > 1 and not any(own)):
            break
        if int.from_bytes(own) == code:
            return _decode(header[2:9], read(at + width + 1, size - width - 1), turns % 4)
        at += size
    return None


@lru_cache(4096)
def _decode(widths: bytes, data: bytes, turns: int) -> Shape:
    """Runs of blank pixels and of ink take turns, and a set bit repeats the last two."""
    bits, left = int.from_bytes(data, "little"), 8 * len(data)

    def take(count: int, is_signed: bool = False) -> int:
        nonlocal bits, left
        value, bits, left = bits & (1 << count) - 1, bits >> count, left - count
        return value - (1 << count >> 1) * is_signed

    width, height = take(widths[2]), take(widths[3])
    x, y, advance = (take(count, is_signed=True) for count in widths[4:])
    ink, at = list[int](), 0
    while at < width * height and left > 0:
        blank, inked, repeats = take(widths[0]), take(widths[1]), True
        while repeats:
            ink += range(at + blank, at + blank + inked)
            at, repeats = at + blank + inked, bool(take(1))
    points = [_turned((x + n % width, n // width - height - y), turns) for n in ink]
    xs, ys = [point[0] for point in points], [point[1] for point in points]
    bounds = (min(xs), min(ys), max(xs) + 1, max(ys) + 1) if points else None
    return Shape(frozenset(points), bounds, _turned((advance, 0), turns))


def _turned(point: Point, turns: int) -> Point:
    return _turned((-point[1], point[0]), turns - 1) if turns else point

"""A diff in block characters, two pixels to a character, cropped to the change."""

from __future__ import annotations

import os
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import chain
from operator import ne

import click

from goldframe.model.colour_frame import channels_of
from goldframe.model.frame import MONO, Bounds, Frame

_MARGIN = 4
_MOST_ROWS = 28
_GAP = "  "
_BLOCKS = " ▀▄█│"
_ASCII = ' ",#|'

Rows = list[list[bytes]]  # of pixels, each with a byte for each channel
Marked = list[list[bool]]


def draw_diff(
    title: str,
    golden: Frame,
    actual: Frame,
    bounds: Bounds,
    columns: int,
    encoding: str = "utf-8",
) -> list[str]:
    """Golden, actual and differing pixels: side by side if they fit, or else one below another."""
    width, height = actual.size
    left, top, right, bottom = bounds
    xs = range(max(0, left - _MARGIN), min(width, right + 1 + _MARGIN))[: max(8, columns - 2)]
    ys = range(max(0, top - _MARGIN), min(height, bottom + 1 + _MARGIN))[:_MOST_ROWS]
    marks = _BLOCKS if _BLOCKS.encode(encoding, "ignore").decode(encoding) == _BLOCKS else _ASCII

    def picture(rows: Rows) -> Iterator[str]:
        if actual.format == MONO:
            return _in_marks([list(map(any, row)) for row in rows], marks)
        if marks == _BLOCKS and _has_true_colour():
            return _in_colour(rows)
        return _in_marks(_standing_out(rows), marks)

    def panel(title: str, lines: Iterator[str]) -> list[str]:
        return [title.ljust(len(xs) + 2), *(f"{marks[-1]}{line}{marks[-1]}" for line in lines)]

    was, now = _cropped(golden, xs, ys), _cropped(actual, xs, ys)
    differing = _in_marks([list(map(ne, *rows)) for rows in zip(was, now, strict=True)], marks)
    panels = [
        panel("golden", picture(was)),
        panel("actual", picture(now)),
        panel("differ", differing),
    ]
    abreast = max(1, (columns + len(_GAP)) // (len(xs) + 2 + len(_GAP)))
    rows = (zip(*panels[at : at + abreast], strict=True) for at in range(0, 3, abreast))
    cut = "; the change goes on" if right > xs[-1] or bottom > ys[-1] else ""
    heading = f"{title} at {xs[0]},{ys[0]}..{xs[-1]},{ys[-1]}{cut}"
    return [heading, *(_GAP.join(parts).rstrip() for row in rows for parts in row)]


def _cropped(frame: Frame, xs: range, ys: range) -> Rows:
    samples, step = frame.unpacked(), channels_of(frame.format)
    starts = ([step * (y * frame.size[0] + x) for x in xs] for y in ys)
    return [[samples[at : at + step] for at in row] for row in starts]


def _in_marks(rows: Marked, marks: str) -> Iterator[str]:
    for upper, lower in zip(rows[::2], [*rows[1::2], [False] * len(rows[0])], strict=False):
        yield "".join(marks[above + 2 * below] for above, below in zip(upper, lower, strict=True))


def _standing_out(rows: Rows) -> Marked:
    """For a log, which has no colours: the pixels that are far from the commonest colour."""
    counts = Counter(chain(*rows))
    [(ground, _)] = counts.most_common(1)
    far = {each: max(abs(a - b) for a, b in zip(each, ground, strict=True)) for each in counts}
    farthest = max(far.values())
    return [[2 * far[pixel] > farthest for pixel in row] for row in rows]


def _has_true_colour() -> bool:
    is_able = os.environ.get("COLORTERM") in ("truecolor", "24bit")
    return is_able and sys.stdout.isatty() and not os.environ.get("NO_COLOR")


def _in_colour(rows: Rows) -> Iterator[str]:
    colours = [[(pixel[0], pixel[len(pixel) // 2], pixel[-1]) for pixel in row] for row in rows]
    for upper, lower in zip(colours[::2], [*colours[1::2], None], strict=False):
        yield "".join(
            click.style("▀", fg=above, bg=lower[x] if lower else None)
            for x, above in enumerate(upper)
        )

"""Cuts a frame's difference from its golden into patches, and tells how each came about."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from goldframe.checks.diff import array_of
from goldframe.model.findings import Place
from goldframe.model.frame import Bounds, Frame
from goldframe.probe.log import Picture

_GAP_ROWS, _GAP_COLUMNS = 4, 8  # of unchanged pixels, which a moved word may well contain
_REACH = 3
_SHIFTS = sorted(
    set(product(range(-_REACH, _REACH + 1), repeat=2)) - {(0, 0)},
    key=lambda shift: (abs(shift[0]) + abs(shift[1]), shift),
)


class Patch(NamedTuple):
    """Changed pixels that lie near each other."""

    bounds: Bounds
    shift: tuple[int, int] | None  # right and down, if they changed only because something moved
    shares: dict[Place, float]  # of each line's pixels, those that are the patch's


def patches_of(golden: Frame, picture: Picture) -> list[Patch]:
    was, now = array_of(golden), array_of(picture.pixels)
    differs = was != now
    owners = np.frombuffer(picture.owners, np.uint16).reshape(differs.shape)
    chains = picture.log.every_chain()
    owned = _by_place(owners.ravel(), chains)
    patches = []
    for left, top, right, bottom in _clusters(differs):
        ys, xs = np.nonzero(differs[top : bottom + 1, left : right + 1])
        ys, xs = ys + top, xs + left
        shares = {
            place: part / owned[place] for place, part in _by_place(owners[ys, xs], chains).items()
        }
        patches.append(Patch((left, top, right, bottom), _shift(was, now, xs, ys), shares))
    return patches


def _clusters(differs: NDArray[np.bool_]) -> Iterator[Bounds]:
    for top, bottom in _stretches(differs.any(1), _GAP_ROWS):
        for left, right in _stretches(differs[top : bottom + 1].any(0), _GAP_COLUMNS):
            yield left, top, right, bottom


def _stretches(marked: NDArray[np.bool_] | np.bool_, gap: int) -> list[tuple[int, int]]:
    indices = np.flatnonzero(marked)
    parts = np.split(indices, np.flatnonzero(np.diff(indices) > gap + 1) + 1)
    return [(int(part[0]), int(part[-1])) for part in parts]


def _by_place(sites: NDArray[np.uint16], chains: list[tuple[Place, ...]]) -> dict[Place, int]:
    """How many of the pixels each line had a hand in. Outer calls come before inner ones."""
    counts: dict[Place, int] = {}
    tally = np.bincount(sites)
    for site in np.flatnonzero(tally).tolist():
        for place in dict.fromkeys(chains[site]):
            counts[place] = counts.get(place, 0) + int(tally[site])
    return counts


def _shift(
    was: NDArray[np.uint8], now: NDArray[np.uint8], xs: NDArray[np.intp], ys: NDArray[np.intp]
) -> tuple[int, int] | None:
    """The shortest move by which each of these pixels came from somewhere, and went somewhere."""

    def agree(one: NDArray[np.uint8], other: NDArray[np.uint8], dx: int, dy: int) -> bool:
        height, width = one.shape
        inside = (xs + dx >= 0) & (xs + dx < width) & (ys + dy >= 0) & (ys + dy < height)
        x, y = xs[inside], ys[inside]
        return bool(inside.any()) and np.array_equal(one[y, x], other[y + dy, x + dx])

    moves = (
        (dx, dy) for dx, dy in _SHIFTS if agree(was, now, dx, dy) and agree(now, was, -dx, -dy)
    )
    return next(moves, None)

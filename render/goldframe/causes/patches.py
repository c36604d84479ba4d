"""Cuts a frame's difference from its golden into patches, and tells how each came about."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from goldframe.checks.diff import Pixels, array_of
from goldframe.model.findings import Place
from goldframe.model.frame import Bounds, Frame
from goldframe.probe.log import Picture

_GAP_ROWS, _GAP_COLUMNS = 4, 8  # of unchanged pixels, which a moved word may well contain
_REACH = 3
_SAMPLE = 32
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
    sites, lengths = np.frombuffer(picture.runs, np.uint16).reshape(-1, 2).T
    owners = sites.repeat(lengths).reshape(differs.shape)
    chains = picture.log.every_chain()
    owned = _by_place(owners.ravel(), chains)
    moves, patches = _Moves(was, now), []
    for left, top, right, bottom in _clusters(differs):
        ys, xs = np.nonzero(differs[top : bottom + 1, left : right + 1])
        ys, xs = ys + top, xs + left
        shares = {
            place: part / owned[place] for place, part in _by_place(owners[ys, xs], chains).items()
        }
        patches.append(Patch((left, top, right, bottom), moves.shift_of(xs, ys), shares))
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


class _Moves:
    """Tells whether pixels changed only because something moved."""

    def __init__(self, was: Pixels, now: Pixels) -> None:
        self._stride = was.shape[1] + 2 * _REACH
        self._steps = np.array([dy * self._stride + dx for dx, dy in _SHIFTS])
        self._was, self._now = (self._padded(each) for each in (was, now))

    def shift_of(self, xs: NDArray[np.intp], ys: NDArray[np.intp]) -> tuple[int, int] | None:
        """The shortest by which each pixel came from somewhere, and went somewhere."""
        places = (ys + _REACH) * self._stride + xs + _REACH
        fitting = np.arange(len(_SHIFTS))
        for some in (places[:: len(places) // _SAMPLE + 1], places):  # a few rule out most
            steps = self._steps[fitting, np.newaxis]
            went, came = self._now[some + steps], self._was[some - steps]
            fits = ((went == self._was[some]) | (went < 0)) & (
                (came == self._now[some]) | (came < 0)
            )
            fitting = fitting[fits.all(1)]
        return _SHIFTS[fitting[0]] if len(fitting) else None

    @staticmethod
    def _padded(pixels: Pixels) -> NDArray[np.int32]:
        """Beyond the screen's edge it has -1, since anything may have been there."""
        padded = np.full([side + 2 * _REACH for side in pixels.shape], -1, np.int32)
        padded[_REACH:-_REACH, _REACH:-_REACH] = pixels
        return padded.ravel()

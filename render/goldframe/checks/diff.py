"""Measures how a frame differs from its golden. Only a frame that differs loads this, and numpy."""

from __future__ import annotations

from hashlib import sha256
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from goldframe.model.colour_frame import channels_of
from goldframe.model.frame import MONO, Bounds, Frame
from goldframe.probe.log import Picture

_MOST_SHAPED_PIXELS = 200
_LEAST_SHAPED_PIXELS = 3  # stray pixels look alike, whatever their causes

Pixels = NDArray[np.uint8 | np.uint32]


class Diff(NamedTuple):
    pixels: int  # how many differ
    bounds: Bounds
    digest: bytes  # of the pixels that differ, and what they have become
    shapes: bytes | None  # a digest of its patches, wherever they lie, unless they tell nothing
    sites: dict[int, tuple[int, int]]  # how many of each one's pixels differ, and of how many
    values: str  # in grey or colour, how the pixels' values have changed


def array_of(frame: Frame) -> Pixels:
    """It is indexed by y, and then by x. A colour is one number, 0xRRGGBB."""
    samples = np.frombuffer(frame.unpacked(), np.uint8).reshape(*frame.size[::-1], -1)
    pixels: Pixels = samples[..., 0]
    for channel in range(1, samples.shape[2]):
        pixels = np.left_shift(pixels, 8, dtype=np.uint32) | samples[..., channel]
    return pixels


def measure_diff(golden: Frame, picture: Picture) -> Diff:
    """The two are of one size, and differ in at least one pixel."""
    before, after = array_of(golden), array_of(picture.pixels)
    differs = before != after
    was, now = before[differs], after[differs]
    xs, ys = (np.flatnonzero(differs.any(axis)).tolist() for axis in (0, 1))
    count = int(np.count_nonzero(differs))
    return Diff(
        count,
        (xs[0], ys[0], xs[-1], ys[-1]),
        sha256(np.packbits(differs).tobytes() + was.tobytes() + now.tobytes()).digest(),
        _shapes(differs) if count <= _MOST_SHAPED_PIXELS else None,
        _sites(differs, picture.runs),
        "" if golden.format == MONO else _values(was, now, channels_of(golden.format)),
    )


def _values(was: Pixels, now: Pixels, channels: int) -> str:
    if (was == was[0]).all() and (now == now[0]).all():
        return ("grey {} became {}" if channels == 1 else "#{:06x} became #{:06x}").format(
            was[0], now[0]
        )
    steps = was.view(np.uint8).astype(np.int16) - now.view(np.uint8)
    return f"by up to {np.abs(steps).max()} of 255"


def _sites(differs: NDArray[np.bool_], runs: bytes) -> dict[int, tuple[int, int]]:
    """Those that painted a pixel last, from the top of the screen down."""
    sites, lengths = np.frombuffer(runs, np.uint16).reshape(-1, 2).T
    owned = np.bincount(sites, lengths)
    differing = np.bincount(sites.repeat(lengths)[differs.ravel()], minlength=len(owned))
    in_order = dict.fromkeys(sites.tolist())
    return {site: (int(differing[site]), int(owned[site])) for site in in_order}


def _shapes(differs: NDArray[np.bool_]) -> bytes | None:
    """A patch is pixels that touch, if only at a corner."""
    left = {(x, y) for y, x in np.argwhere(differs).tolist()}
    shapes = set()
    while left:
        patch = [left.pop()]
        for x, y in patch:
            near = left.intersection(product(range(x - 1, x + 2), range(y - 1, y + 2)))
            left -= near
            patch += near
        x0, y0 = min(patch)
        shapes.add(tuple(sorted((x - x0, y - y0) for x, y in patch)))
    if sum(map(len, shapes)) < _LEAST_SHAPED_PIXELS:
        return None
    return sha256(repr(sorted(shapes)).encode()).digest()

"""The edges in a frame, as the bits of a number, by which pictures are told apart."""

from __future__ import annotations

from goldframe.model.colour_frame import channels_of
from goldframe.model.frame import MONO, Frame

_ROWS = 64  # of a grey or colour frame are looked at, or up to twice as many
_COLOUR_AREA = 128 * 64  # what such a frame counts as, since a shape's edges grow with its side
# Two samples that differ in both are more than 32 apart, and any that are 64 apart do.
_QUARTERS = [bytes((level + shift) >> 6 for level in range(256)) for shift in (0, 32)]
_IS_ANY = b"\0" + b"\1" * 255


def outline_of(frame: Frame) -> int:
    if frame.format != MONO:
        return _outline_in_colour(frame)
    bits = int.from_bytes(frame.data)
    return bits ^ bits >> 1


def area_of(frame: Frame) -> int:
    """For saying how many edges are few."""
    area = frame.size[0] * frame.size[1]
    return area if frame.format == MONO else min(area, _COLOUR_AREA)


def _outline_in_colour(frame: Frame) -> int:
    """Only a jump beside a plain stretch is an edge. A gradient has none, and a video next to none.

    Each sample has a byte of one long number, so that all are compared at once.
    """
    data, height, pixel = frame.data, frame.size[1], 8 * channels_of(frame.format)
    stride = len(data) // height
    starts = range(0, len(data), stride * max(1, height // _ROWS))
    samples = b"".join([data[at : at + stride] for at in starts])

    def steps(values: bytes) -> int:
        """1 for each that differs from the one to its left."""
        number = int.from_bytes(values)
        return int.from_bytes((number ^ number >> pixel).to_bytes(len(values)).translate(_IS_ANY))

    plain = ~steps(samples)
    beside_plain = plain >> pixel & plain >> 2 * pixel | plain << pixel & plain << 2 * pixel
    low, high = (steps(samples.translate(table)) for table in _QUARTERS)
    return low & high & beside_plain

"""The frame that stands for an app that has closed, as a Flipper's can."""

from __future__ import annotations

from functools import cache

from goldframe.model.frame import Frame

SIZE = 128, 64


@cache
def crossed_rows() -> bytes:
    """Its 1-bit data. It is not blank, since an app that has not closed might show that."""
    width, height = SIZE
    # Each diagonal has two pixels in a row.
    rows = (3 << 2 * y | 3 << width - 2 - 2 * y for y in range(height))
    return b"".join(row.to_bytes(width // 8) for row in rows)


def is_closed(frame: Frame) -> bool:
    return frame.size == SIZE and frame.data == crossed_rows()

"""What goldframe needs of a frame: its pixels, with their size and format."""

from __future__ import annotations

from typing import Protocol

MAX_SIDE = 4096
MONO = "1-bit"  # the format of a frame whose pixels are either ink or blank

Size = tuple[int, int]  # width and height
Bounds = tuple[int, int, int, int]  # left, top, right and bottom, inclusive


class Frame(Protocol):
    """It is immutable, can be pickled, and equals a frame of its class that looks the same."""

    @property
    def size(self) -> Size: ...

    @property
    def format(self) -> str:
        """Names how `data` holds the pixels, whatever the layout of the app's framebuffer."""

    @property
    def data(self) -> bytes:
        """The pixels, packed as files and pages hold them."""

    def unpacked(self) -> bytes:
        """A byte for each channel of each pixel, row by row from the top.

        A 1-bit frame has 0 for blank and 1 for ink. Any other has 0 for black and 255 for full.
        """

    def __hash__(self) -> int: ...

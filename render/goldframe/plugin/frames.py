"""A frame from someone's own test, in whatever form, as rows of bits."""

from __future__ import annotations

from typing import Any

from PIL import Image, ImageChops

from goldframe.config.model import LAYOUTS, MAX_SIDE, Screen
from goldframe.goldens.images import rows_of


def read_frame(
    frame: Any, size: tuple[int, int] | None, layout: str | None, inverted: bool
) -> tuple[bytes, tuple[int, int]]:
    """Raises ValueError or TypeError for what is no 1-bit frame."""
    if layout is not None or size is not None:
        image = _from_buffer(frame, size, layout)
    elif isinstance(frame, Image.Image):
        image = _from_image(frame)
    elif len(getattr(frame, "shape", ())) > 1:
        image = _from_array(frame)
    else:
        raise TypeError(f"a {type(frame).__name__} needs size=(width, height) and a layout")
    if not all(0 < side <= MAX_SIDE for side in image.size):
        raise ValueError(f"a frame's sides must be from 1 to {MAX_SIDE}, not {image.size}")
    return rows_of(ImageChops.invert(image) if inverted else image), image.size


def _from_image(image: Image.Image) -> Image.Image:
    if image.mode[0] == "F":
        raise ValueError("the image has floating-point pixels; convert it to mode 1")
    try:
        return Image.frombytes("1", image.size, rows_of(image), "raw", "1;I")
    except ValueError as error:
        raise ValueError(f"the image {error}") from None


def _from_array(array: Any) -> Image.Image:
    if len(array.shape) != 2:
        raise ValueError(f"an array must have the shape (height, width), not {array.shape}")
    blank = array == 0
    if not ((blank | (array == 1)).all() or (blank | (array == 255)).all()):
        raise ValueError("an array must hold only 0 and 1, or only 0 and 255")
    return Image.frombytes("1", array.shape[::-1], blank.tobytes(), "raw", "1;8")


def _from_buffer(frame: Any, size: tuple[int, int] | None, layout: str | None) -> Image.Image:
    if size is None or layout not in LAYOUTS:
        raise ValueError(f"a framebuffer needs size=(width, height) and a layout: {LAYOUTS}")
    data, screen = _bytes_of(frame), Screen(*size, str(layout), False)
    if len(data) != screen.buffer_bytes:
        wanted = (
            f"{screen.width}x{screen.height} in the {layout} layout takes {screen.buffer_bytes}"
        )
        raise ValueError(f"the framebuffer has {len(data)} bytes, but {wanted}")
    if layout == "pages":  # a column's bytes are one row of the transposed picture
        columns = b"".join(data[x :: screen.width] for x in range(screen.width))
        image = Image.frombytes("1", size[::-1], columns, "raw", "1;IR")
        return image.transpose(Image.Transpose.TRANSPOSE)
    if layout == "bytes":
        _require_two_values(data)
        return ImageChops.invert(Image.frombytes("1", size, data, "raw", "1;8"))
    return Image.frombytes("1", size, data, "raw", "1;IR" if layout == "xbm" else "1;I")


def _require_two_values(data: bytes) -> None:
    """Every value but 0 is ink, so a change from one grey to another would pass unseen."""
    values = sorted(set(data))
    if len(values) > 2:
        listed = ", ".join(map(str, values[:4])) + ", ..." * (len(values) > 4)
        cause = f"the framebuffer has {len(values)} different values ({listed})"
        raise ValueError(
            f"{cause}, but grey is not supported; use 0 for blank and one value for ink"
        )
    if len(values) == 2 and values[0]:
        cause = f"the framebuffer has the values {values[0]} and {values[1]}, which are both ink"
        raise ValueError(f"{cause}; grey is not supported, so use 0 for blank")


def _bytes_of(frame: Any) -> bytes:
    if isinstance(frame, list | tuple):
        return bytes(frame)
    try:
        return memoryview(frame).tobytes()
    except TypeError:
        wanted = "bytes, a list of bytes, or ffi.buffer() of a C array"
        raise TypeError(f"a framebuffer must be {wanted}, not a {type(frame).__name__}") from None

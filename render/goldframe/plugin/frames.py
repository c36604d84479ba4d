"""Makes a frame of what someone's own test hands over: an image, an array or a framebuffer."""

from __future__ import annotations

from operator import index
from typing import Any

from PIL import Image

from goldframe.goldens.images import frame_of
from goldframe.model.frame import MAX_SIDE, Frame, Size
from goldframe.model.layouts import LAYOUTS, read_framebuffer


def read_frame(given: Any, size: Size | None, layout: str | None, inverted: bool) -> Frame:
    """Raises ValueError or TypeError for what is no 1-bit frame."""
    if layout is not None or size is not None:
        return _from_buffer(given, size, layout, inverted)
    if isinstance(given, Image.Image):
        return _from_image(given, inverted)
    if len(getattr(given, "shape", ())) > 1:
        return _from_array(given, inverted)
    raise TypeError(f"a {type(given).__name__} needs size=(width, height) and a layout")


def _from_buffer(buffer: Any, size: Size | None, layout: str | None, inverted: bool) -> Frame:
    names = tuple(LAYOUTS)
    if size is None or layout not in names:
        raise ValueError(f"a framebuffer needs size=(width, height) and a layout: {names}")
    return read_framebuffer(_bytes_of(buffer), _checked(*size), str(layout), inverted)


def _from_image(image: Image.Image, inverted: bool) -> Frame:
    if image.mode[0] == "F":
        raise ValueError("the image has floating-point pixels; convert it to mode 1")
    size = _checked(*image.size)
    try:
        frame = frame_of(image)
    except ValueError as error:
        raise ValueError(f"the image {error}") from None
    return read_framebuffer(frame.unpacked(), size, "bytes", True) if inverted else frame


def _from_array(array: Any, inverted: bool) -> Frame:
    if len(array.shape) != 2:
        raise ValueError(f"an array must have the shape (height, width), not {array.shape}")
    blank = array == 0
    if not ((blank | (array == 1)).all() or (blank | (array == 255)).all()):
        raise ValueError("an array must hold only 0 and 1, or only 0 and 255")
    return read_framebuffer((~blank).tobytes(), _checked(*array.shape[::-1]), "bytes", inverted)


def _checked(width: int, height: int) -> Size:
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
        raise ValueError(f"a frame's sides must be from 1 to {MAX_SIDE}, not {(width, height)}")
    return index(width), index(height)


def _bytes_of(buffer: Any) -> bytes:
    if isinstance(buffer, list | tuple):
        return bytes(buffer)
    try:
        return memoryview(buffer).tobytes()
    except TypeError:
        wanted = "bytes, a list of bytes, or ffi.buffer() of a C array"
        raise TypeError(f"a framebuffer must be {wanted}, not a {type(buffer).__name__}") from None

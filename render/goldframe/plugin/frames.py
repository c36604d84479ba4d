"""Makes a frame of what someone's own test hands over: an image, an array or a framebuffer."""

from __future__ import annotations

from operator import index
from typing import Any

from PIL import Image

from goldframe.goldens.images import TooRich, frame_of
from goldframe.model.colour_frame import ColourFrame, channels_of
from goldframe.model.frame import MAX_SIDE, MONO, Frame, Size
from goldframe.model.layouts import LAYOUTS, read_framebuffer

_MIRRORS = {"x": Image.Transpose.FLIP_LEFT_RIGHT, "y": Image.Transpose.FLIP_TOP_BOTTOM}


def read_frame(given: Any, size: Size | None, layout: str | None, inverted: bool) -> Frame:
    """Raises ValueError or TypeError for what is no frame."""
    if layout is not None or size is not None:
        return _from_buffer(given, size, layout, inverted)
    if isinstance(given, Image.Image):
        return _from_image(given, inverted)
    if len(getattr(given, "shape", ())) > 1:
        return _from_array(given, inverted)
    raise TypeError(f"a {type(given).__name__} needs size=(width, height) and a layout")


def turned(frame: Frame, rotate: int, flip: str | None) -> Frame:
    """Clockwise, and then mirrored, as by the config's screen.rotate and screen.flip."""
    if rotate not in (0, 90, 180, 270) or flip not in (None, "x", "y"):
        raise ValueError('rotate must be 0, 90, 180 or 270, and flip must be "x" or "y"')
    if not (rotate or flip):
        return frame
    mode = "L" if channels_of(frame.format) == 1 else "RGB"
    image = Image.frombytes(mode, frame.size, frame.unpacked()).rotate(-rotate, expand=True)
    image = image.transpose(_MIRRORS[flip]) if flip else image
    if frame.format == MONO:
        return read_framebuffer(image.tobytes(), image.size, "bytes", False)
    return ColourFrame(image.size, frame.format, image.tobytes())


def _from_buffer(buffer: Any, size: Size | None, layout: str | None, inverted: bool) -> Frame:
    names = tuple(LAYOUTS)
    if size is None or layout not in names:
        raise ValueError(f"a framebuffer needs size=(width, height) and a layout: {names}")
    return read_framebuffer(_bytes_of(buffer), _checked(*size), str(layout), inverted)


def _from_image(image: Image.Image, inverted: bool) -> Frame:
    if image.mode[0] == "F":
        raise ValueError("the image has floating-point pixels; convert it to mode 1, L or RGB")
    size = _checked(*image.size)
    try:
        frame = _plainest_frame(image)
    except ValueError as error:
        raise ValueError(f"the image {error}") from None
    layout = "bytes" if frame.format == MONO else frame.format
    return read_framebuffer(frame.unpacked(), size, layout, True) if inverted else frame


def _plainest_frame(image: Image.Image) -> Frame:
    """Pure black and white is 1-bit, in whatever mode it comes."""
    try:
        return frame_of(image)
    except TooRich:
        if image.mode[0] == "I":
            raise ValueError("has grey pixels of more than 8 bits; convert it to mode L") from None
    return frame_of(image, "grey8" if image.mode in ("L", "LA") else "rgb888")


def _from_array(array: Any, inverted: bool) -> Frame:
    if array.shape[2:] == (3,) and array.dtype == "uint8":
        return read_framebuffer(array.tobytes(), _checked(*array.shape[1::-1]), "rgb888", inverted)
    if len(array.shape) != 2:
        shapes = "(height, width), or (height, width, 3) if it is of uint8"
        raise ValueError(f"an array must have the shape {shapes}, not {array.shape}")
    blank = array == 0
    if not ((blank | (array == 1)).all() or (blank | (array == 255)).all()):
        raise ValueError(
            "an array must hold only 0 and 1, or only 0 and 255; for grey, give its size and layout"
        )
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

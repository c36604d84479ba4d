"""Frames as the Flipper's Apps Catalog wants its screenshots: the panel at 4x, black on orange."""

from __future__ import annotations

import io
from pathlib import Path

from PIL import Image, PngImagePlugin

from goldframe.model.digests import digest_of
from goldframe.model.files import read_limited
from goldframe.model.frame import MONO, Frame, Size
from goldframe.model.frame_id import FrameId

_PANEL, _SCALE = (128, 64), 4
_SIZE = _PANEL[0] * _SCALE, _PANEL[1] * _SCALE
_PAPER, _INK = (254, 138, 44), (0, 0, 0)
_MARK = "Software"  # PNG's own keyword


def fits_the_panel(size: Size, format: str) -> bool:
    return format == MONO and size in (_PANEL, _PANEL[::-1])


def file_name_of(frame: FrameId) -> str:
    return f"{frame}.png".replace("/", "-")


def screenshot_of(frame: Frame) -> Image.Image:
    """The catalog refuses portrait, so such a frame has its top on the left, as on the panel."""
    image = Image.frombytes("P", frame.size, frame.unpacked())
    image.putpalette([*_PAPER, *_INK])
    if frame.size != _PANEL:
        image = image.transpose(Image.Transpose.ROTATE_90)
    return image.resize(_SIZE, Image.Resampling.NEAREST).convert("RGB")


def encode(screenshot: Image.Image) -> bytes:
    file, texts = io.BytesIO(), PngImagePlugin.PngInfo()
    texts.add_text(_MARK, _mark_of(screenshot))
    screenshot.save(file, "PNG", pnginfo=texts)
    return file.getvalue()


def read_screenshot(path: Path) -> Image.Image | None:
    """None unless it is a plain file with a picture of that size."""
    if path.is_symlink() or not path.is_file():
        return None
    try:
        image = PngImagePlugin.PngImageFile(io.BytesIO(read_limited(path)))
        return image.convert("RGB") if image.size == _SIZE else None
    except (OSError, SyntaxError, ValueError):
        return None


def is_own(screenshot: Image.Image) -> bool:
    """Whether goldframe wrote it, and nobody has painted on it since."""
    return screenshot.info.get(_MARK) == _mark_of(screenshot)


def _mark_of(screenshot: Image.Image) -> str:
    return f"goldframe {digest_of(screenshot.tobytes())[:16]}"

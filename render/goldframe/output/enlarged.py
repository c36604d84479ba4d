"""A differing frame, large enough to look at: golden, actual and diff, as PNG files."""

from __future__ import annotations

import io

from PIL import Image

from goldframe.checks.diff import array_of
from goldframe.model.colour_frame import channels_of
from goldframe.model.frame import MONO, Frame

_LONGEST_SIDE = 768
_PAPER, _INK = (255, 255, 255), (0, 0, 0)
_KEPT, _ADDED, _REMOVED = (190, 190, 190), (0, 70, 200), (255, 110, 0)
# For each view, the colour of a pixel that is ink in neither frame, the golden, the actual, both.
_PALETTES = {
    "golden": (_PAPER, _INK, _PAPER, _INK),
    "actual": (_PAPER, _PAPER, _INK, _INK),
    "diff": (_PAPER, _REMOVED, _ADDED, _KEPT),
}
_CHANGED = (224, 0, 122)
_PALE = [191 + level // 4 for level in range(256)]


def enlarged_views(golden: Frame | None, actual: Frame) -> dict[str, bytes]:
    views = (_one_bit_views if actual.format == MONO else _colour_views)(golden or actual, actual)
    return {name: _png(views[name]) for name in (views if golden else ["actual"])}


def _one_bit_views(golden: Frame, actual: Frame) -> dict[str, Image.Image]:
    """The three are the same pixels, under different palettes."""
    views = {name: Image.fromarray(array_of(golden) + 2 * array_of(actual)) for name in _PALETTES}
    for name, image in views.items():
        image.putpalette([level for colour in _PALETTES[name] for level in colour])
    return views


def _colour_views(golden: Frame, actual: Frame) -> dict[str, Image.Image]:
    """In the diff, a pixel that differs at all has one strong colour, and the rest are pale."""
    mode = "L" if channels_of(actual.format) == 1 else "RGB"
    was, now = (Image.frombytes(mode, each.size, each.data) for each in (golden, actual))
    diff = now.convert("L").point(_PALE).convert("RGB")
    diff.paste(_CHANGED, mask=Image.fromarray(array_of(golden) != array_of(actual)))
    return {"golden": was, "actual": now, "diff": diff}


def _png(image: Image.Image) -> bytes:
    scale, file = max(1, _LONGEST_SIDE // max(image.size)), io.BytesIO()
    large = image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)
    large.save(file, "PNG", compress_level=1)
    return file.getvalue()

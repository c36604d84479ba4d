"""A differing frame, large enough to look at: golden, actual and diff, as PNG files."""

from __future__ import annotations

import io

from PIL import Image

from goldframe.checks.diff import array_of
from goldframe.model.frame import Frame

_LONGEST_SIDE = 768
_PAPER, _INK = (255, 255, 255), (0, 0, 0)
_KEPT, _ADDED, _REMOVED = (190, 190, 190), (0, 70, 200), (255, 110, 0)
# For each view, the colour of a pixel that is ink in neither frame, the golden, the actual, both.
_PALETTES = {
    "golden": (_PAPER, _INK, _PAPER, _INK),
    "actual": (_PAPER, _PAPER, _INK, _INK),
    "diff": (_PAPER, _REMOVED, _ADDED, _KEPT),
}


def enlarged_views(golden: Frame | None, actual: Frame) -> dict[str, bytes]:
    """The three are the same pixels, under different palettes."""
    width, height = actual.size
    scale = max(1, _LONGEST_SIDE // max(width, height))
    image = Image.fromarray(array_of(golden or actual) + 2 * array_of(actual))
    image = image.resize((width * scale, height * scale), Image.Resampling.NEAREST)
    return {name: _png(image, name) for name in (_PALETTES if golden else ["actual"])}


def _png(image: Image.Image, view: str) -> bytes:
    image.putpalette([level for colour in _PALETTES[view] for level in colour])
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=1)
    return file.getvalue()

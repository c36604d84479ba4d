"""A differing frame, large enough to look at: golden, actual and diff, as PNG files."""

from __future__ import annotations

from goldframe.goldens import png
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
    was, now = (int.from_bytes(each.unpacked()) for each in (golden or actual, actual))
    pixels = (was + 2 * now).to_bytes(width * height)
    wide = bytearray(len(pixels) * scale)
    for offset in range(scale):
        wide[offset::scale] = pixels
    starts = range(0, len(wide), width * scale)
    rows = [row for at in starts for row in [wide[at : at + width * scale]] * scale]
    names = list(_PALETTES) if golden else ["actual"]
    files = png.encode_indexed(rows, [_PALETTES[name] for name in names])
    return dict(zip(names, files, strict=True))

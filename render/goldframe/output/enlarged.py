"""A differing frame, large enough to look at: golden, actual and diff."""

from __future__ import annotations

import io

from PIL import Image, ImageChops

from goldframe.checks.frames import Mismatch
from goldframe.checks.images import image_of

_LONGEST_SIDE = 768
_KEPT, _ADDED, _REMOVED = (190, 190, 190), (0, 70, 200), (255, 110, 0)


def enlarged_views(mismatch: Mismatch, size: tuple[int, int]) -> dict[str, bytes]:
    """As PNG files."""
    views = {"actual": image_of(mismatch.shot.picture.rows, size)}
    if mismatch.golden is not None:
        views["golden"] = image_of(mismatch.golden, size)
        views["diff"] = _diff(views["golden"], views["actual"])
    return {name: _enlarged(view) for name, view in views.items()}


def _enlarged(image: Image.Image) -> bytes:
    scale = max(1, _LONGEST_SIDE // max(image.size))
    large = image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)
    file = io.BytesIO()
    large.save(file, "PNG", compress_level=1)
    return file.getvalue()


def _diff(golden: Image.Image, actual: Image.Image) -> Image.Image:
    diff = Image.new("P", golden.size)
    diff.putpalette([255, 255, 255, *_KEPT, *_ADDED, *_REMOVED])
    was, now = ImageChops.invert(golden), ImageChops.invert(actual)
    diff.paste(1, mask=now)
    diff.paste(2, mask=ImageChops.logical_and(now, golden))
    diff.paste(3, mask=ImageChops.logical_and(was, actual))
    return diff

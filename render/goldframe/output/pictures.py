"""Leaves a run's differing frames under .goldframe, to be looked at."""

from __future__ import annotations

import shutil
from itertools import islice
from pathlib import Path

from PIL import Image, ImageChops

from goldframe.checks import png
from goldframe.checks.frames import Mismatch
from goldframe.files import locked
from goldframe.pipeline import Outcome

ENLARGED_FRAMES = 5
_LONGEST_SIDE = 768
_KEPT, _ADDED, _REMOVED = (190, 190, 190), (0, 70, 200), (255, 110, 0)


def save_pictures(outcome: Outcome) -> None:
    """Those of the run before are removed, so a green run leaves none."""
    work, size = outcome.config.work, outcome.config.screen.size
    with locked(work / "results.lock"):
        for folder in ("actual", "enlarged"):
            shutil.rmtree(work / folder, ignore_errors=True)
        for frame, mismatch in outcome.mismatches.items():
            _place(work / "actual" / frame.png).write_bytes(
                png.encode(mismatch.shot.picture.rows, size)
            )
        changed_first = sorted(outcome.mismatches.values(), key=lambda m: m.golden is None)
        for mismatch in islice(changed_first, ENLARGED_FRAMES):
            for name, image in _views(mismatch, size).items():
                _enlarge(image).save(
                    _place(work / "enlarged" / f"{mismatch.shot.frame}.{name}.png")
                )


def _place(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _views(mismatch: Mismatch, size: tuple[int, int]) -> dict[str, Image.Image]:
    actual = png.image_of(mismatch.shot.picture.rows, size)
    if mismatch.golden is None:
        return {"actual": actual}
    golden = png.image_of(mismatch.golden, size)
    diff = Image.new("P", size)
    diff.putpalette([255, 255, 255, *_KEPT, *_ADDED, *_REMOVED])
    was, now = ImageChops.invert(golden), ImageChops.invert(actual)
    diff.paste(1, mask=now)
    diff.paste(2, mask=ImageChops.logical_and(now, golden))
    diff.paste(3, mask=ImageChops.logical_and(was, actual))
    return {"golden": golden, "actual": actual, "diff": diff}


def _enlarge(image: Image.Image) -> Image.Image:
    scale = max(1, _LONGEST_SIDE // max(image.size))
    return image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)

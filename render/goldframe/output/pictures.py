"""Leaves a run's differing frames under .goldframe, to be looked at."""

from __future__ import annotations

import shutil
from pathlib import Path

from goldframe.checks import png
from goldframe.files import locked
from goldframe.pipeline import Outcome

ENLARGED_FRAMES = 3


def save_pictures(outcome: Outcome) -> None:
    """Those of the run before are removed, so a green run leaves none."""
    work, size = outcome.config.work, outcome.config.screen.size
    with locked(work / "results.lock"):
        for folder in ("actual", "enlarged"):
            shutil.rmtree(work / folder, ignore_errors=True)
        for frame, mismatch in outcome.mismatches.items():
            data = png.encode(mismatch.shot.picture.rows, size)
            _place(work / "actual" / frame.png).write_bytes(data)
        changed_first = sorted(outcome.mismatches.values(), key=lambda m: m.golden is None)
        for mismatch in changed_first[:ENLARGED_FRAMES]:
            from goldframe.output.enlarged import enlarged_views

            for name, image in enlarged_views(mismatch, size).items():
                path = _place(work / "enlarged" / f"{mismatch.shot.frame}.{name}.png")
                image.save(path, compress_level=1)


def _place(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path

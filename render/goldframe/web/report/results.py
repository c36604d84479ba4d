"""What a failing run leaves under .goldframe: the report, and its frames as files."""

from __future__ import annotations

import shutil
from pathlib import Path

from goldframe.goldens import png
from goldframe.model.files import locked, write_atomically
from goldframe.output.enlarged import enlarged_views
from goldframe.run.result import RunResult

ENLARGED_FRAMES = 3


def save_results(result: RunResult) -> Path | None:
    """Returns the report. What the run before left is removed, so a green run leaves nothing."""
    work = result.config.work
    report = work / "report.html"
    with locked(work / "results.lock"):
        report.unlink(missing_ok=True)
        for folder in ("actual", "enlarged"):
            shutil.rmtree(work / folder, ignore_errors=True)
        if not result.findings:
            return None
        from goldframe.web.report.page import report_page

        write_atomically(report, report_page(result).encode())
        _save_frames(result)
    return report


def _save_frames(result: RunResult) -> None:
    work = result.config.work
    for frame, mismatch in result.mismatches.items():
        _write(work / "actual" / frame.png, png.encode(mismatch.actual))
    changed_first = sorted(result.mismatches.values(), key=lambda m: m.golden is None)
    for mismatch in changed_first[:ENLARGED_FRAMES]:
        for name, data in enlarged_views(mismatch.golden, mismatch.actual).items():
            _write(work / "enlarged" / f"{mismatch.frame}.{name}.png", data)


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)

"""What a failing run leaves under .goldframe: the report, and its frames as files."""

from __future__ import annotations

import shutil
from pathlib import Path

from goldframe.checks import png
from goldframe.files import locked, write_atomically
from goldframe.outcome import Outcome
from goldframe.output.enlarged import enlarged_views

ENLARGED_FRAMES = 3


def save_results(outcome: Outcome) -> Path | None:
    """Returns the report. What the run before left is removed, so a green run leaves nothing."""
    work = outcome.config.work
    report = work / "report.html"
    with locked(work / "results.lock"):
        report.unlink(missing_ok=True)
        for folder in ("actual", "enlarged"):
            shutil.rmtree(work / folder, ignore_errors=True)
        if not outcome.findings:
            return None
        from goldframe.report.page import report_page

        write_atomically(report, report_page(outcome).encode())
        _save_frames(outcome)
    return report


def _save_frames(outcome: Outcome) -> None:
    work, size = outcome.config.work, outcome.config.screen.size
    for frame, mismatch in outcome.mismatches.items():
        _write(work / "actual" / frame.png, png.encode(mismatch.actual.read(), size))
    changed_first = sorted(outcome.mismatches.values(), key=lambda m: m.golden is None)
    for mismatch in changed_first[:ENLARGED_FRAMES]:
        golden = mismatch.golden.read() if mismatch.golden else None
        for name, data in enlarged_views(golden, mismatch.actual.read(), size).items():
            _write(work / "enlarged" / f"{mismatch.frame}.{name}.png", data)


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)

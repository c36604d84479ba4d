"""Writes a failing run's report, and its frames as files."""

from __future__ import annotations

from pathlib import Path

from goldframe.goldens import png
from goldframe.model.files import write_atomically
from goldframe.output.enlarged import enlarged_views
from goldframe.run.result import RunResult
from goldframe.web.report.page import report_page

ENLARGED_FRAMES = 3


def write_failures(result: RunResult, report: Path) -> None:
    write_atomically(report, report_page(result).encode())
    work = result.config.work
    for frame, mismatch in result.mismatches.items():
        _write(work / "actual" / frame.png, png.encode(mismatch.actual, quickly=True))
    changed_first = sorted(result.mismatches.values(), key=lambda m: m.golden is None)
    for mismatch in changed_first[:ENLARGED_FRAMES]:
        for name, data in enlarged_views(mismatch.golden, mismatch.actual).items():
            _write(work / "enlarged" / f"{mismatch.frame}.{name}.png", data)


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)

"""What a failing run leaves under .goldframe: the report, and its frames as files."""

from __future__ import annotations

import shutil
from pathlib import Path

from goldframe.model.files import locked
from goldframe.run.result import RunResult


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
        from goldframe.web.report.failures import write_failures  # with numpy and Pillow

        write_failures(result, report)
    return report

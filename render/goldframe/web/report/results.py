"""What only a failing run needs: its groups, and its report. A green one loads neither."""

from __future__ import annotations

import shutil
from pathlib import Path

from goldframe.model.files import locked
from goldframe.run.fork_server import ForkServer
from goldframe.run.result import RunResult


def with_groups(
    result: RunResult, server: ForkServer | None = None, why_not: str | None = None
) -> RunResult:
    """With `why_not`, no edits are looked for, and the groups give that reason."""
    if not result.mismatches:
        return result
    from goldframe.causes.groups import group_changes  # with numpy

    return group_changes(result, server, why_not)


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

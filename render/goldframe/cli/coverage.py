from __future__ import annotations

import click

from goldframe.cli.common import exits, json_option, this_suite
from goldframe.coverage.measure import measure_coverage
from goldframe.output.announce import announce
from goldframe.output.lines import count
from goldframe.output.progress import progress_bar
from goldframe.output.summary import Summary


@click.command()
@json_option
@exits
def coverage(as_json: bool) -> bool:
    """List the lines and branches of the drawing code that no golden reaches."""
    config = this_suite()
    with progress_bar("scenes") as progress:
        frames, files, findings, warnings = measure_coverage(config, progress)
    lines = [runs for file in files.values() for runs in file.lines.values()]
    branches = [runs for file in files.values() for runs in file.branches.values()]
    figures = {
        "lines": len(lines),
        "lines_reached": sum(map(bool, lines)),
        "branches": len(branches),
        "branches_taken": sum(map(bool, branches)),
    }
    reach = "{lines_reached} of {lines} lines and {branches_taken} of {branches} branches"
    scope = (
        f"{count(frames, 'frame')} reach {reach.format(**figures)} in {count(len(files), 'file')}"
    )
    summary = Summary.of_findings(config, scope, frames, findings, warnings)
    return announce(summary, as_json, files=list(files), **figures)

from __future__ import annotations

import click

from goldframe.cli.common import exits, json_option, this_suite
from goldframe.coverage.measure import measure_coverage
from goldframe.output import terminal
from goldframe.output.data import print_json
from goldframe.output.lines import count


@click.command()
@json_option
@exits
def coverage(as_json: bool) -> bool:
    """List the lines and branches of the drawing code that no golden reaches."""
    frames, files, findings, warnings = measure_coverage(this_suite())
    lines = [runs for file in files.values() for runs in file.lines.values()]
    branches = [runs for file in files.values() for runs in file.branches.values()]
    figures = {
        "lines": len(lines),
        "lines_reached": sum(map(bool, lines)),
        "branches": len(branches),
        "branches_taken": sum(map(bool, branches)),
    }
    if as_json:
        print_json(frames, findings, warnings, files=list(files), **figures)
    else:
        reach = "{lines_reached} of {lines} lines and {branches_taken} of {branches} branches"
        scope = f"{count(frames, 'frame')} reach {reach.format(**figures)}"
        terminal.print_findings(findings, warnings)
        terminal.print_verdict(findings, warnings, f"{scope} in {count(len(files), 'file')}")
    return not findings

from __future__ import annotations

import click

from goldframe.cli.common import exits, json_option, this_suite, variant_option
from goldframe.coverage.measure import measure_coverage
from goldframe.output.announce import announce
from goldframe.output.lines import count
from goldframe.output.progress import progress_bar
from goldframe.output.summary import Summary, for_variants


@click.command()
@variant_option
@json_option
@exits
def coverage(variants: tuple[str, ...], as_json: bool) -> bool:
    """List the lines and branches of the drawing code that no golden reaches."""
    config = this_suite()
    with progress_bar("scenes") as progress:
        frames, files, findings, warnings = measure_coverage(config, progress, variants)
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
    scope += for_variants(each.variant for each in config.for_variants(variants))
    summary = Summary.of_findings(config, scope, frames, findings, warnings)
    return announce(summary, as_json, files=list(files), **figures)

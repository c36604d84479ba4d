from __future__ import annotations

import click

from goldframe.cli.common import exits, lang_option, patterns_argument, this_suite, variant_option
from goldframe.model.frame_id import Selection
from goldframe.output.announce import announce
from goldframe.output.lines import count, harmless
from goldframe.output.progress import progress_bar
from goldframe.output.summary import Summary
from goldframe.output.terminal import echo
from goldframe.run.update import update as update_files
from goldframe.web.report.results import save_results


@click.command()
@patterns_argument
@lang_option
@variant_option
@click.option("--include-rejected", is_flag=True, help="Also write what a review has rejected.")
@exits
def update(
    patterns: tuple[str, ...],
    langs: tuple[str, ...],
    variants: tuple[str, ...],
    include_rejected: bool,
) -> bool:
    """Rewrite the tables and the goldens that differ, and remove orphans.

    New keys of the template are added to each PO file. What this cannot mend, such as an
    overflow, is reported, with status 1.
    """
    config, selection = this_suite(), Selection(patterns, langs, variants)
    with progress_bar("scenes") as progress:
        result, written, removed, moved = update_files(
            config, selection, progress, include_rejected
        )
    for line in moved:
        echo(harmless(line))
    for verb, names in (("wrote", written), ("removed", removed)):
        for name in names:
            echo(f"{verb} {harmless(name)}")
    summary = Summary.of_result(result, save_results(result))
    done = f"{count(len(written), 'file')} written, {len(removed)} removed"
    return announce(summary._replace(scope=f"{summary.scope}, {done}"))

from __future__ import annotations

import click

from goldframe.cli.common import exits, lang_option, patterns_argument, this_suite
from goldframe.identity import Selection
from goldframe.output import terminal
from goldframe.output.lines import count, harmless
from goldframe.output.pictures import save_pictures
from goldframe.update import update as update_files


@click.command()
@patterns_argument
@lang_option
@exits
def update(patterns: tuple[str, ...], langs: tuple[str, ...]) -> bool:
    """Rewrite the tables and the goldens that differ, and remove orphans.

    New keys of the template are added to each PO file. What this cannot mend, such as an
    overflow, is reported, with status 1.
    """
    outcome, written, removed = update_files(this_suite(), Selection(patterns, langs))
    if written or removed:
        save_pictures(outcome)
    for verb, names in (("wrote", written), ("removed", removed)):
        for name in names:
            terminal.echo(f"{verb} {harmless(name)}")
    terminal.print_findings(outcome.findings, outcome.warnings)
    done = f"{count(len(written), 'file')} written, {len(removed)} removed"
    scope = f"{terminal.scope_of(outcome)}, {done}"
    terminal.print_verdict(outcome.findings, outcome.warnings, scope)
    return not outcome.findings

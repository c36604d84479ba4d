from __future__ import annotations

import click

from goldframe import pipeline
from goldframe.checks.store import Folder
from goldframe.cli.common import exits, json_option, lang_option, patterns_argument, this_suite
from goldframe.identity import Selection
from goldframe.output import terminal
from goldframe.output.data import print_json
from goldframe.output.pictures import save_pictures


@click.command()
@patterns_argument
@lang_option
@json_option
@exits
def check(patterns: tuple[str, ...], langs: tuple[str, ...], as_json: bool) -> bool:
    """Compare frames with their goldens, and strings with their boxes.

    A PATTERN is a glob for parts of a frame's id: menu, ka/menu, 'table/nine*'.
    """
    config = this_suite()
    outcome = pipeline.run(config, Selection(patterns, langs), Folder(config))
    save_pictures(outcome)
    if as_json:
        print_json(len(outcome.frames), outcome.findings, outcome.warnings)
    else:
        terminal.print_findings(outcome.findings, outcome.warnings)
        terminal.print_verdict(outcome.findings, outcome.warnings, terminal.scope_of(outcome))
        if steps := terminal.next_steps(outcome):
            terminal.echo(steps)
    return not outcome.findings

from __future__ import annotations

import click

from goldframe.cli.common import exits, this_suite
from goldframe.codegen.cache import load_tables
from goldframe.codegen.checked_in import write_tables
from goldframe.config.model import FILE_NAME
from goldframe.model.errors import CannotRun
from goldframe.output import terminal
from goldframe.output.lines import line_of


@click.command()
@exits
def generate() -> bool:
    """Write the C tables of strings and glyphs, and the probe's header."""
    config = this_suite()
    if config.flipper:
        raise CannotRun("a Flipper app comes built, with its own strings, so it has no tables")
    if config.tables is None:
        raise CannotRun.at(
            FILE_NAME, None, 'say where to write, as in [tables] folder = "generated"'
        )
    tables = load_tables(config)
    written = write_tables(config, tables)
    for name in written:
        terminal.echo(f"wrote {name}")
    if not written:
        terminal.echo(f"{config.tables} is up to date")
    # Such entries are left out, and the English is drawn.
    of_strings = (*tables.strings.findings, *tables.strings.warnings) if tables.strings else ()
    for finding in (*of_strings, *tables.font_warnings):
        terminal.echo(f"warning  {line_of(finding)}")
    return True

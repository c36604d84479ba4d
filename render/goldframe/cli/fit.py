from __future__ import annotations

from pathlib import Path

import click

from goldframe.cli.common import exits, json_option, lang_option, this_suite
from goldframe.codegen.checked_in import stale_tables
from goldframe.config.model import FILE_NAME, Config
from goldframe.fit.tightest import find_tightest
from goldframe.model.errors import CannotRun
from goldframe.model.frame_id import Selection
from goldframe.output.announce import announce
from goldframe.output.fit_table import print_fit_table
from goldframe.output.lines import count, harmless
from goldframe.output.progress import progress_bar
from goldframe.output.summary import Summary
from goldframe.run.run import Options, run
from goldframe.strings.inputs import PoOverride
from goldframe.strings.po_override import override_for


@click.command()
@lang_option
@click.option(
    "--po",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help="Check this PO file in place of its language's own.",
)
@json_option
@exits
def fit(langs: tuple[str, ...], po: Path | None, as_json: bool) -> bool:
    """Measure every string, with every value, in every box where it is drawn."""
    config = this_suite()
    override = _override(config, po, langs) if po else None
    selection = Selection(langs=(override.lang,) if override else langs)
    with progress_bar("scenes") as progress:
        result = run(config, selection, None, Options(override=override, progress=progress))
    strings = result.tables.strings
    rows = [
        row for measures in result.measures.values() for row in find_tightest(measures, strings)
    ]
    if not rows and not result.failed:
        raise CannotRun("no text was measured: no scene reaches a GF_TEXT in a text function")
    if not override:  # a translator need not regenerate them to learn whether a string fits
        result = result._replace(warnings=(*result.warnings, *stale_tables(config, result.tables)))
    if not as_json:
        print_fit_table(sorted(rows, key=lambda row: row.tightness))
    scope = f"{count(len(rows), 'string')} in {', '.join(result.measures)}"
    summary = Summary.of_result(result)._replace(scope=scope)
    return announce(summary, as_json, strings=[row.as_json() for row in rows])


def _override(config: Config, po: Path, langs: tuple[str, ...]) -> PoOverride:
    if config.strings is None:
        raise CannotRun.at(FILE_NAME, None, "--po needs a [strings] section")
    if len(langs) > 1:
        raise CannotRun("--po stands in for one language; give --lang once")
    override, remark = override_for(config, config.strings, po, langs[0] if langs else None)
    if remark:
        click.echo(harmless(remark), err=True)
    return override

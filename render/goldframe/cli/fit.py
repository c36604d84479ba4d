from __future__ import annotations

from pathlib import Path

import click

from goldframe import pipeline
from goldframe.cli.common import exits, json_option, lang_option, this_suite
from goldframe.config.model import FILE_NAME, Config
from goldframe.errors import CannotRun
from goldframe.fit.tightest import find_tightest
from goldframe.identity import Selection
from goldframe.output.announce import announce
from goldframe.output.lines import count
from goldframe.output.progress import progress_bar
from goldframe.output.verdict import Verdict
from goldframe.tables.checked_in import stale_tables
from goldframe.tables.inputs import StandIn
from goldframe.tables.stand_in import stand_in_for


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
    stand_in = _stand_in(config, po, langs) if po else None
    selection = Selection(langs=(stand_in.lang,) if stand_in else langs)
    with progress_bar("scenes") as progress:
        outcome = pipeline.run(config, selection, None, stand_in=stand_in, progress=progress)
    strings = outcome.tables.strings
    rows = [
        row for measures in outcome.measures.values() for row in find_tightest(measures, strings)
    ]
    if not rows and not outcome.failed:
        raise CannotRun("no text was measured: no scene reaches a GF_TEXT in a text function")
    if not stand_in:  # a translator need not regenerate them to learn whether a string fits
        outcome.warnings += stale_tables(config, outcome.tables)
    if not as_json:
        from goldframe.output.fit_table import print_fit_table

        print_fit_table(sorted(rows, key=lambda row: row.tightness))
    scope = f"{count(len(rows), 'string')} in {', '.join(outcome.measures)}"
    verdict = Verdict.of_outcome(outcome)._replace(scope=scope)
    return announce(verdict, as_json, strings=[row.as_json() for row in rows])


def _stand_in(config: Config, po: Path, langs: tuple[str, ...]) -> StandIn:
    if config.strings is None:
        raise CannotRun.at(FILE_NAME, None, "--po needs a [strings] section")
    if len(langs) > 1:
        raise CannotRun("--po stands in for one language; give --lang once")
    return stand_in_for(config, po, langs[0] if langs else None)

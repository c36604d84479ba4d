from __future__ import annotations

import math
from pathlib import Path

import click

from goldframe.catalog.sent_file import read_sent_file
from goldframe.cli.common import exits, json_option, lang_option, this_suite, variant_option
from goldframe.codegen.checked_in import stale_tables
from goldframe.config.model import FILE_NAME, Config
from goldframe.model.errors import CannotRun
from goldframe.model.frame_id import Selection
from goldframe.output.announce import announce
from goldframe.output.fit_table import print_fit_table
from goldframe.output.lines import count, harmless
from goldframe.output.progress import progress_bar
from goldframe.output.summary import Summary, for_variants
from goldframe.run.fitting import Fit, fit_lengthened, fit_sent_file, string_sections
from goldframe.run.run import Options, run
from goldframe.strings.inputs import PoOverride
from goldframe.strings.po_override import override_for

_NO_MACRO = "reaches a GF_TEXT in a text function"


@click.command()
@lang_option
@variant_option
@click.option(
    "--po",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help="Check this PO or JSON file in place of its language's own.",
)
@click.option(
    "--pseudo",
    type=click.FloatRange(0, 1000, min_open=True),
    metavar="PERCENT",
    help="Check the source language with each string that much longer.",
)
@json_option
@exits
def fit(
    langs: tuple[str, ...],
    variants: tuple[str, ...],
    po: Path | None,
    pseudo: float | None,
    as_json: bool,
) -> bool:
    """Measure every string, with every value, in every box where it is drawn."""
    config = this_suite()
    result, rows = _fit(config, langs, variants, po, pseudo)
    if not rows and not result.failed:
        how = "draws one with the firmware's fonts" if config.flipper else _NO_MACRO
        raise CannotRun(f"no text was measured: no scene {how}")
    if not (po or pseudo):  # a translator need not regenerate them to learn whether a string fits
        result = result._replace(warnings=(*result.warnings, *stale_tables(config, result.tables)))
    if not as_json:
        print_fit_table(sorted(rows, key=lambda row: row.tightness))
    scope = f"{count(len(rows), 'string')} in {', '.join(result.measures)}"
    scope += for_variants(row.measure.frame.variant for row in rows)
    scope += f", {pseudo:g}% longer" if pseudo else ""
    summary = Summary.of_result(result)._replace(config=config, scope=scope)
    return announce(summary, as_json, strings=[row.as_json() for row in rows])


def _fit(
    config: Config,
    langs: tuple[str, ...],
    variants: tuple[str, ...],
    po: Path | None,
    pseudo: float | None,
) -> Fit:
    if pseudo is not None:
        source = config.strings.source_language if config.strings else [*config.languages, "en"][0]
        if po or set(langs) - {source} or math.isnan(pseudo):
            raise CannotRun(f"--pseudo takes a number, and lengthens {source} alone")
        return fit_lengthened(config, pseudo, variants)
    if po and len(langs) > 1:
        raise CannotRun("--po stands in for one language; give --lang once")
    if po and config.catalog:
        return fit_sent_file(
            config, read_sent_file(config, po, langs[0] if langs else None), variants
        )
    override = _override(config, po, langs) if po else None
    selection = Selection((), (override.lang,) if override else langs, variants)
    with progress_bar("scenes") as progress:
        return Fit.of(run(config, selection, None, Options(override=override, progress=progress)))


def _override(config: Config, po: Path, langs: tuple[str, ...]) -> PoOverride:
    if config.strings is None:
        raise CannotRun.at(FILE_NAME, None, f"--po needs {string_sections(config)}")
    override, remark = override_for(config, config.strings, po, langs[0] if langs else None)
    if remark:
        click.echo(harmless(remark), err=True)
    return override

"""The runs behind `goldframe fit`: of today's strings, of a file from elsewhere, of longer ones."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from goldframe.catalog.json_file import parse_json
from goldframe.catalog.lengthening import lengthened, po_file_of
from goldframe.catalog.model import AppCatalog, State
from goldframe.catalog.sent_file import SentFile
from goldframe.catalog.tracing import Tracer
from goldframe.checks.places import places_of, trace_measures
from goldframe.codegen.cache import load_tables
from goldframe.config.catalog_files import is_template
from goldframe.config.model import FILE_NAME, CatalogSettings, Config
from goldframe.fit.records import Measure
from goldframe.fit.tightest import Tightest, find_tightest
from goldframe.model.errors import CannotRun
from goldframe.model.files import read_input
from goldframe.model.findings import Finding, Kind, NotChecked
from goldframe.model.frame_id import FrameId
from goldframe.run.result import RunResult
from goldframe.run.trials import TextTrials

_OF_THE_FILES = (Kind.UNTRANSLATED, Kind.UNDRAWN, Kind.STALE, Kind.MALFORMED, Kind.KNOWN)


class Fit(NamedTuple):
    result: RunResult
    rows: list[Tightest]

    @classmethod
    def of(cls, result: RunResult) -> Fit:
        return cls(
            result, [row for measures in _by_variant(result) for row in _rows(result, measures)]
        )


def fit_sent_file(config: Config, sent: SentFile, variants: tuple[str, ...] = ()) -> Fit:
    """It takes the place of one of the project's files, in a scratch copy."""
    with TextTrials(config) as trials:
        fit = Fit.of(
            trials.run(
                {sent.replaces.name: sent.data}, sent.replaces.lang, variants=variants
            ).result
        )

    def moved(finding: Finding) -> Finding:
        file = sent.name if finding.file == sent.replaces.name else finding.file
        message = finding.message.replace(f"{sent.replaces.name}:", f"{sent.name}:")
        return finding._replace(file=file, message=message)

    return _relabelled(fit, sent.lang, moved)


def fit_lengthened(config: Config, percent: float, variants: tuple[str, ...] = ()) -> Fit:
    """Only what the greater length does is reported."""
    tables = load_tables(config)
    source = lang = tables.languages[0]
    if config.catalog and tables.catalog:
        lang = _carrier(config.catalog)
        files = dict(_longer_files(config, tables.catalog, lang, percent))
        places = {
            key: (each.source.file, each.source.line)
            for key, each in tables.catalog.entries.items()
        }
    elif config.strings and tables.strings:
        own = [message for message in tables.strings.messages if not message.bare]
        longer = (
            (m.key, tuple(lengthened(each, percent) for each in m.source), ("",)) for m in own
        )
        files = {config.strings.template: po_file_of(longer)}
        places = {message.key: (message.file, message.line) for message in own}
    else:
        raise CannotRun.at(FILE_NAME, None, f"--pseudo needs {string_sections(config)}")
    with TextTrials(config) as trials:
        fit = Fit.of(trials.run(files, lang, variants=variants).result)
    _require_effect(fit, tables.catalog)

    def moved(finding: Finding) -> Finding:
        if finding.file not in files or finding.key not in places:
            return finding
        file, line = places[finding.key]
        return finding._replace(file=file, line=line)

    return _relabelled(fit._replace(result=_of_length(fit.result)), source, moved)


def string_sections(config: Config) -> str:
    return "a [catalog] section" if config.flipper else "a [strings] or a [catalog] section"


def _by_variant(result: RunResult) -> Iterator[list[Measure]]:
    """The measures of each language in each variant."""
    for device in result.devices:
        for measures in result.measures.values():
            yield [each for each in measures if each.frame.variant == device.config.variant]


def _rows(result: RunResult, measures: list[Measure]) -> list[Tightest]:
    catalog = result.tables.catalog
    if not catalog:
        return find_tightest(measures, result.tables.strings)
    rows = []
    for key, places in places_of(measures, catalog).items():
        own = [place for place in places if not place.use.is_value] or places
        rows.append(min((Tightest(key, p.measure) for p in own), key=lambda row: row.tightness))
    traced = trace_measures(measures, Tracer(catalog))
    rows += find_tightest((each.measure for each in traced if not each.trace.uses), None)
    return sorted(rows, key=lambda row: row.tightness)


def _carrier(settings: CatalogSettings) -> str:
    """The language whose files take the longer strings. A command may have no use for en.po."""
    source, *others = settings.languages
    with_files = {file.lang for file in settings.files if not is_template(file.name)}
    if source in with_files or not settings.command:
        return source
    return next((lang for lang in others if lang in with_files), source)


def _longer_files(
    config: Config, catalog: AppCatalog, lang: str, percent: float
) -> Iterator[tuple[str, bytes]]:
    assert config.catalog
    entries = [each for each in catalog.entries.values() if each.source.state is State.TRANSLATED]
    names = [f.name for f in config.catalog.files if f.lang == lang and not is_template(f.name)]
    if not names:
        names = [str(Path(config.catalog.files[0].name).with_name(f"{lang}.po"))]
    for name in names:
        own = [each for each in entries if each.wordings[lang].file == name or len(names) == 1]
        longer = [tuple(lengthened(form, percent) for form in e.source.forms) for e in own]
        if config.catalog.is_gettext:
            pairs = zip(own, longer, strict=True)
            yield name, po_file_of((each.context, each.msgid, forms) for each, forms in pairs)
            continue
        file = parse_json(read_input(config.root / name, name), name)
        keys = (e.key if e.key in file.leaves else e.key.partition(":")[2] for e in own)
        yield name, file.with_texts({k: forms[0] for k, forms in zip(keys, longer, strict=True)})


def _require_effect(fit: Fit, before: AppCatalog | None) -> None:
    """Or an app that has its strings from elsewhere would pass at any length."""
    result, after = fit.result, fit.result.tables.catalog
    if not (before and after and fit.rows) or result.failed:
        return
    [lang] = result.selection.langs
    if not any(
        place.use.lang == lang
        and not place.use.piece
        and after.entries[key].wordings[lang].forms != before.entries[key].source.forms
        for key, places in places_of(result.measures[lang], after).items()
        for place in places
    ):
        cause = "no frame shows a lengthened string; does catalog.command make the app's strings?"
        raise CannotRun.at(FILE_NAME, None, cause)


def _of_length(result: RunResult) -> RunResult:
    cause = "was not drawn at its greater length, so it was not measured"
    unmeasured = (
        NotChecked.of(each._replace(kind=Kind.OVERFLOW, message=cause))
        for each in result.findings
        if each.kind is Kind.UNDRAWN
    )
    return result._replace(
        findings=tuple(each for each in result.findings if each.kind not in _OF_THE_FILES),
        warnings=tuple(each for each in result.warnings if each.kind not in _OF_THE_FILES),
        not_checked=(*result.not_checked, *unmeasured),
    )


def _relabelled(fit: Fit, lang: str, moved: Callable[[Finding], Finding]) -> Fit:
    """As if the run had been in that language."""

    def framed(frame: FrameId) -> FrameId:
        return frame._replace(lang=lang)

    def told(finding: Finding) -> Finding:
        return moved(finding)._replace(
            frame=finding.frame and framed(finding.frame),
            lang=finding.lang and lang,
            also_in=tuple(map(framed, finding.also_in)),
        )

    result = fit.result
    return Fit(
        result._replace(
            measures={lang: tuple(chain(*result.measures.values()))},
            findings=tuple(map(told, result.findings)),
            warnings=tuple(map(told, result.warnings)),
            not_checked=tuple(
                n._replace(subject=n.subject and told(n.subject)) for n in result.not_checked
            ),
        ),
        [r._replace(measure=r.measure._replace(frame=framed(r.measure.frame))) for r in fit.rows],
    )

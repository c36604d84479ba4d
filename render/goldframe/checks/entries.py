"""Holds what the frames show against a [catalog]: words that it lacks, and entries never drawn."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from goldframe.catalog.folding import spaced
from goldframe.catalog.tracing import Tracer
from goldframe.checks.evidence import CheckResult, Evidence
from goldframe.checks.naming import Namer, once_for_each_entry
from goldframe.checks.own_words import OwnWords
from goldframe.checks.places import Traced, trace_measures
from goldframe.checks.undrawn import Shown, is_illegible, undrawn_entries
from goldframe.codegen.tables import Tables
from goldframe.config.model import FILE_NAME, Config
from goldframe.fit.records import DrawError
from goldframe.model.findings import Finding, Kind, NotChecked, Place

_ADVICE = f"move it there, or add it to catalog.allow in {FILE_NAME}"


class CatalogChecks:
    def __init__(self, tables: Tables, config: Config | None) -> None:
        assert tables.catalog
        self._tables, catalog = tables, tables.catalog
        self._catalog, self._tracer = catalog, Tracer(catalog)
        self._own_words = OwnWords(config, catalog) if config else None

    def named(self, explained: list[tuple[Finding, DrawError]]) -> list[Finding]:
        namer = Namer(self._tables, self._tracer, self._own_words)
        return once_for_each_entry(each for pair in explained for each in namer.named(*pair))

    def check(self, evidence: Evidence) -> CheckResult:
        assert self._own_words
        catalog, words = self._catalog, _Words(self._own_words, self._tracer)
        shown = {lang: Shown(lang, self._tracer) for lang in evidence.languages}
        for lang in sorted(shown, key=lambda lang: lang == catalog.languages[0]):
            for traced in trace_measures(evidence.measures.get(lang, ()), self._tracer):
                words.judge(traced, shown[lang])
        undrawn = CheckResult()
        if all(map(evidence.saw_whole, shown)) and any(evidence.measures.values()):
            undrawn = undrawn_entries(catalog, list(shown.values()))
        findings, warnings = (
            [each for each in found if evidence.selection.has_lang(each.lang or "")]
            for found in (catalog.findings, catalog.warnings)
        )
        doubts = map(NotChecked.of, words.doubts.values())
        return CheckResult(
            [*findings, *words.findings.values(), *undrawn.findings],
            warnings,
            [*_unused_files(evidence), *doubts, *undrawn.not_checked],
        )


class _Words:
    """Sorts the drawn texts. Each thing to mend is told once, in the first language that has it."""

    def __init__(self, own_words: OwnWords, tracer: Tracer) -> None:
        self._own_words, self._tracer = own_words, tracer
        self.findings: dict[Hashable, Finding] = {}
        self.doubts: dict[Hashable, Finding] = {}
        self._verdicts: dict[Hashable, list[tuple[dict[Hashable, Finding], Hashable]]] = {}

    def judge(self, traced: Traced, shown: Shown) -> None:
        measure, string, trace = traced
        same = (shown.lang, string, trace, measure.callers)
        if same not in self._verdicts:
            self._verdicts[same] = []
            for is_sure, finding in self._faults(traced, shown):
                told = self.findings if is_sure else self.doubts
                text, place = finding.text or "", Place(finding.file or "", finding.line or 0)
                cause: Hashable = (
                    place,
                    finding.key,
                    self._own_words.literals_in(text, place) if is_sure else text,
                )
                told.setdefault(cause, finding)
                self._verdicts[same].append((told, cause))
        for told, cause in self._verdicts[same]:
            first = told[cause]
            if measure.frame != first.frame and measure.frame not in first.also_in[-1:]:
                told[cause] = first._replace(also_in=(*first.also_in, measure.frame))

    def _faults(self, traced: Traced, shown: Shown) -> Iterator[tuple[bool, Finding]]:
        measure, string, trace = traced
        own_words, lang = self._own_words, shown.lang
        has_words = self._tracer.has_words(spaced(string))
        if has_words and (place := own_words.instead_of(trace, string, measure)):
            yield True, self._of_literal(traced, place)
            return
        shown.add(trace, string)
        for use in trace.uses:
            if own_words.is_bypassed(use, lang) and not (use.piece or trace.strays):
                own = self._tracer.catalog.entries[use.key].wordings[lang]
                cause = f"is drawn in {use.lang}, though {own.place} translates it"
                place = own_words.place_of(self._source_of(use.key), measure)
                yield True, _about(traced, cause, place or Place(own.file, own.line or 0), use.key)
        for words in trace.values:
            if place := own_words.place_of(words, measure):
                yield (
                    True,
                    _about(traced, f'has "{words}", which is in no catalog; {_ADVICE}', place),
                )
        places = [own_words.place_of_words(words, measure) for words in trace.strays]
        if trace.strays and not any(places):
            places = [own_words.misread_at(string, measure)]
        for place in filter(None, places):
            yield True, self._of_literal(traced, place)
        if not all(places) or (not trace.uses and is_illegible(string)):
            shown.add_untraced(string)
            yield False, _about(traced, self._why_untraced(string), None)

    def _of_literal(self, traced: Traced, place: Place) -> Finding:
        if not traced.trace.is_whole or traced.trace.values:
            return _about(traced, f"has words that are in no catalog; {_ADVICE}", place)
        use = traced.trace.uses[0]
        own = self._tracer.catalog.entries[use.key].wordings[traced.measure.frame.lang]
        cause = f"is drawn in {use.lang}, though {own.place} translates it"
        return _about(traced, cause, place, use.key)

    def _source_of(self, key: str) -> str:
        return self._tracer.catalog.entries[key].source.text

    def _why_untraced(self, string: str) -> str:
        if is_illegible(string):
            return "cannot be traced to an entry; have its hook decode it to UTF-8"
        return "cannot be traced to an entry or a literal; if it is a name, add it to catalog.allow"


def _about(traced: Traced, cause: str, place: Place | None, key: str | None = None) -> Finding:
    frame, callers = traced.measure.frame, traced.measure.callers
    drawn_at = callers[0] if callers else None
    file, line = place or drawn_at or (None, None)
    elsewhere = str(drawn_at) if drawn_at and place else None
    return Finding(
        Kind.UNTRANSLATED, cause, frame, frame.lang, key, file, line, traced.string, elsewhere
    )


def _unused_files(evidence: Evidence) -> Iterator[NotChecked]:
    settings = evidence.config.catalog
    if settings and settings.unused:
        first, more = settings.unused[0], len(settings.unused) - 1
        others = f", and neither are {more} more of catalog.files" if more else ""
        cause = f"is not in any of `languages`{others}"
        yield NotChecked.of(Finding(Kind.UNTRANSLATED, cause, file=first))

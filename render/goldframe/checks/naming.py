"""Points a finding about a drawn text at the entry of the [catalog] that the text came from."""

from __future__ import annotations

from collections.abc import Hashable, Iterable

from goldframe.catalog.folding import spaced
from goldframe.catalog.formats import parts_of
from goldframe.catalog.tracing import Tracer, Use
from goldframe.checks.own_words import OwnWords
from goldframe.checks.places import trace_frame
from goldframe.checks.wording import explain
from goldframe.codegen.tables import Tables
from goldframe.fit.records import OF_GLYPHS, DrawError
from goldframe.model.findings import Finding, Kind

_NAMED_TWINS = 3


class Namer:
    def __init__(self, tables: Tables, tracer: Tracer, own_words: OwnWords | None) -> None:
        """Without `own_words`, it cannot tell an entry from a literal that is much like it."""
        self._catalog, self._tracer, self._own_words = tracer.catalog, tracer, own_words
        self._tables = tables

    def named(self, finding: Finding, error: DrawError) -> list[Finding]:
        """One for each entry that it may be, since any of them may be the one to mend."""
        is_unseen = finding.kind is Kind.INVISIBLE and not error.probe_error.detail
        if not error.measure or is_unseen:  # no other words would mend a text's colour
            return [finding]
        measure, string, trace = trace_frame(error.measure, self._tracer)[error.measure.text]
        if measure.text != error.measure.text:  # one character of a row
            whole = explain(error._replace(measure=measure), self._tables)
            finding = whole._replace(also_in=finding.also_in)
        if self._own_words and self._own_words.instead_of(trace, string, measure):
            return [finding]
        uses = [use for use in trace.uses if not use.is_value]
        most = max(map(self._length, uses), default=0)
        uses += [use for use in trace.uses if use.is_value and self._length(use) > most]
        if error.probe_error.kind in OF_GLYPHS:
            uses = [use for use in trace.uses if self._has(use, error.probe_error.detail)]
        return [self._at_entry(finding, use) for use in dict.fromkeys(uses)] or [finding]

    def _length(self, use: Use) -> int:
        """An entry that fills another's hole shares the blame if it is the longer of the two."""
        forms = self._catalog.entries[use.key].wordings[use.lang].forms
        return max(sum(len(p) for p in parts_of(form) if isinstance(p, str)) for form in forms)

    def _has(self, use: Use, code: int) -> bool:
        """A character that none of the entries has came with a value."""
        text = "".join(self._catalog.entries[use.key].wordings[use.lang].forms)
        if not 0 < code <= 0x10FFFF:
            return not use.is_value
        return chr(code) in text or spaced(chr(code)) in spaced(text)

    def _at_entry(self, finding: Finding, use: Use) -> Finding:
        entries = self._catalog.entries
        own = entries[use.key].wordings[use.lang]
        twins = [f"{k} ({entries[k].wordings[use.lang].place})" for k in use.twins[:_NAMED_TWINS]]
        also = f"; the same words are in {', '.join(twins)}" if twins else ""
        return finding._replace(
            message=finding.message + also,
            key=use.key,
            file=own.file,
            line=own.line,
            drawn_at=f"{finding.file}:{finding.line}" if finding.file else None,
        )


def once_for_each_entry(findings: Iterable[Finding]) -> list[Finding]:
    """An entry lacks a glyph once, whatever fills its holes, and a row overflows once."""
    kept: dict[Hashable, Finding] = {}
    for number, each in enumerate(findings):
        is_shared = each.key and each.kind is Kind.GLYPH
        cause: Hashable = (each.file, each.key, each.message) if is_shared else number
        if each.kind is Kind.OVERFLOW:
            cause = each._replace(frame=None, highlight=None, also_in=())
        if (first := kept.setdefault(cause, each)) is not each:
            frames = dict.fromkeys((*first.also_in, each.frame, *each.also_in))
            others = tuple(frame for frame in frames if frame and frame != first.frame)
            kept[cause] = first._replace(also_in=others)
    return list(kept.values())

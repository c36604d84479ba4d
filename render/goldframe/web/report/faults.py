"""The faults that a changed frame shows. A run reports each once, however many frames have it."""

from __future__ import annotations

from collections.abc import Iterator

from goldframe.checks.drawing import explain_errors
from goldframe.checks.pixels import Mismatch
from goldframe.fit.records import MeasuredFrame
from goldframe.model.findings import GOLDEN_KINDS, Finding, Highlight, Kind
from goldframe.model.frame_id import FrameId
from goldframe.probe.log import NONE, Picture, Text
from goldframe.run.result import RunResult

_OF_ENTRIES = (Kind.UNTRANSLATED, Kind.PLACEHOLDER, Kind.MALFORMED, Kind.GLYPH)


class ShownFaults:
    def __init__(self, result: RunResult) -> None:
        self._tables = result.tables
        self._suspected: dict[FrameId, set[Kind]] = {}
        self._of_entries: dict[str, dict[str, list[Finding]]] = {}  # by language and key
        for finding in result.findings:
            if finding.frame and finding.kind not in GOLDEN_KINDS:
                for frame in (finding.frame, *finding.also_in):
                    self._suspected.setdefault(frame, set()).add(finding.kind)
            elif finding.kind in _OF_ENTRIES and finding.lang and finding.key:
                by_key = self._of_entries.setdefault(finding.lang, {})
                by_key.setdefault(finding.key, []).append(finding)

    def of(self, mismatch: Mismatch) -> list[Finding]:
        """A finding also names frames that would have its fault only with other values."""
        frame = mismatch.frame
        if frame not in self._suspected and frame.lang not in self._of_entries:
            return []
        picture, kinds = mismatch.picture(), self._suspected.get(frame, set())
        drawn = explain_errors(MeasuredFrame(frame, picture).errors(), self._tables).findings
        return [
            *(finding for finding in drawn if finding.highlight and finding.kind in kinds),
            *self._faulty_entries(frame.lang, picture),
        ]

    def _faulty_entries(self, lang: str, picture: Picture) -> Iterator[Finding]:
        by_key = self._of_entries.get(lang, {})
        for text in picture.log.texts():
            highlight = Highlight(picture.pixels, (text.x, text.y, text.w, text.h))
            for key in self._keys_in(text):
                yield from (each._replace(highlight=highlight) for each in by_key.get(key, ()))

    def _keys_in(self, text: Text) -> list[str]:
        """Its own, and those of the words in it."""
        if not (self._tables.strings and text.ink and text.key != NONE):
            return []
        messages = self._tables.strings.messages
        values = zip(messages[text.key].values, text.values, strict=False)
        keys = (
            text.key,
            text.second_key,
            *(given for value, given in values if given in value.keys),
        )
        return [messages[key].key for key in keys if key != NONE]

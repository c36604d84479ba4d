"""The recording of an app with goldframe's string tables, or of one with no files of strings."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from goldframe.devices.interface import RenderedFrame
from goldframe.fit.records import Measure
from goldframe.fit.tightest import find_tightest
from goldframe.model.findings import Finding
from goldframe.probe.log import NONE, Text
from goldframe.run.result import RunResult
from goldframe.strings.catalog import Message
from goldframe.web.preview.recording import (
    PackedText,
    Recording,
    packed_measure,
    packed_text,
)
from goldframe.web.preview.strings import Json, describe_message


class KeyedRecording(Recording):
    def __init__(self, result: RunResult) -> None:
        self._strings = result.tables.strings
        self._messages = self._strings.messages if self._strings else _literals(result)
        super().__init__(result, (message.key for message in self._messages))

    def messages(self) -> list[Json]:
        return [describe_message(message) for message in self._messages]

    def _texts_of(self, rendered: RenderedFrame) -> list[PackedText]:
        log = rendered.picture.log
        strings = ((text, log.string(text.chars)) for text in log.texts())
        return [packed_text(text, self._key(text, string), string) for text, string in strings]

    def _measures(self, lang: str) -> dict[int, Json]:
        measures = self.result.measures.get(lang, ())
        verdicts = defaultdict[int, Json](dict)
        for _, measure in find_tightest(measures, self._strings):
            if (key := self._key(measure.text, measure.string)) != NONE:
                verdicts[key]["tightest"] = packed_measure(measure, key)
                for word in self._words_of(measure):
                    verdicts[word].setdefault("outer", packed_measure(measure, key))
        return verdicts

    def _name_in(self, finding: Finding) -> str | None:
        return finding.key if self._strings else finding.text

    def _keys_in(self, measure: Measure) -> set[int]:
        return {self._key(measure.text, measure.string)} - {NONE}

    def _values_in(self, measure: Measure) -> Iterator[int]:
        if self._strings and measure.text.key != NONE:
            values = zip(self._messages[measure.text.key].values, measure.text.values, strict=False)
            yield from (given for value, given in values if given in value.keys)

    def _words_of(self, measure: Measure) -> Iterator[int]:
        """All that can stand in the text. It was measured with the worst of them."""
        if self._strings:
            for value in self._messages[measure.text.key].values:
                yield from value.keys

    def _key(self, text: Text, string: str) -> int:
        return text.key if self._strings else self.keys.get(string, NONE)


def _literals(result: RunResult) -> tuple[Message, ...]:
    """An app without files of strings has a row for each text that it drew."""
    measures = (m for measures in result.measures.values() for m in measures)
    texts = dict.fromkeys(m.string for m in measures if m.string and not m.specimen)
    return tuple(Message(text, (text,), (), "", None) for text in texts)

"""What the page is told of a run: each frame with its state, and each string's verdict.

The page shows a recorded picture or verdict only where it cannot draw the frame itself.
"""

from __future__ import annotations

from goldframe.devices.interface import RenderedFrame
from goldframe.fit.tightest import find_tightest
from goldframe.model.findings import Finding
from goldframe.model.frame_id import FrameId
from goldframe.probe.log import NONE, Text
from goldframe.run.result import RunResult
from goldframe.strings.catalog import Message
from goldframe.web.bundle import packed
from goldframe.web.preview.strings import Json


class Recording:
    def __init__(self, result: RunResult, frames: list[RenderedFrame]) -> None:
        self._result = result
        self._rendered = frames
        strings = result.tables.strings
        self.messages = strings.messages if strings else self._literals()
        self._keys = {message.key: key for key, message in enumerate(self.messages)}

    def frames(self, lang: str, with_states: bool) -> list[Json]:
        return [
            {
                "scene": _name_of(frame.scene),
                "page": frame.page,
                "rows": packed(pixels.data),
                "texts": [self._text(text, log.string(text.chars)) for text in log.texts()],
                "state": packed(state) if state and with_states else None,
            }
            for frame, (pixels, log, _), state in self._rendered
            if frame.lang == lang
        ]

    def verdicts(self, lang: str) -> dict[int, Json]:
        result = self._result
        problems: dict[int, list[Json]] = {}
        for finding in result.findings:
            if finding.lang == lang and (key := self._key_of(finding)) != NONE:
                problems.setdefault(key, []).append(self._problem(finding, key))
        verdicts: dict[int, Json] = {key: {"problems": found} for key, found in problems.items()}
        for _, measure in find_tightest(result.measures.get(lang, ()), result.tables.strings):
            if (key := self._key(measure.text.key, measure.string)) != NONE:
                text = self._text(measure.text, measure.string)
                tightest = {"frame": _name_of(measure.frame), "text": text}
                verdicts.setdefault(key, {})["tightest"] = tightest
        return verdicts

    def other_findings(self) -> list[Finding]:
        """Those that no row would show: a crash, an undeclared placeholder, a damaged font."""
        source = self._result.tables.languages[0]
        without_row = [
            finding
            for finding in self._result.findings
            if self._key_of(finding) == NONE
            and (finding.frame or (finding.lang == source and finding.kind == "placeholder"))
        ]
        return [*without_row, *self._result.tables.font_warnings]

    def _literals(self) -> tuple[Message, ...]:
        """An app without our tables has a row for each text that it drew."""
        measures = (m for measures in self._result.measures.values() for m in measures)
        texts = dict.fromkeys(m.string for m in measures if m.string and not m.specimen)
        return tuple(Message(text, (text,), (), "", None) for text in texts)

    def _key(self, key: int, string: str) -> int:
        return key if self._result.tables.strings else self._keys.get(string, NONE)

    def _key_of(self, finding: Finding) -> int:
        name = finding.key if self._result.tables.strings else finding.text
        return self._keys.get(name or "", NONE) if finding.frame else NONE

    def _text(self, text: Text, string: str) -> tuple[list[int], str]:
        """As GfText lays it out."""
        fields = [self._key(text.key, string), *text[1:]]
        flat = [n for field in fields for n in ([field] if isinstance(field, int) else text.values)]
        return flat, string

    def _problem(self, finding: Finding, key: int) -> Json:
        assert finding.frame
        problem: Json = {"kind": finding.kind, "message": f"It {finding.message}."}
        problem["frame"] = _name_of(finding.frame)
        for measure in self._result.measures[finding.frame.lang] if finding.highlight else ():
            text, highlight = measure.text, finding.highlight
            is_it = (self._key(text.key, measure.string), measure.string) == (key, finding.text)
            if highlight and is_it and (text.w, text.h) == highlight.outline[2:]:
                placed = text._replace(x=highlight.outline[0], y=highlight.outline[1])
                return problem | {
                    "text": self._text(placed, measure.string),
                    "rows": packed(highlight.pixels.data),
                }
        return problem


def _name_of(frame: FrameId) -> str:
    """Without its language."""
    return str(frame).partition("/")[2]

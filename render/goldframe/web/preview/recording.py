"""What the page is told of a run: each frame with its state, and each string's verdict.

The page shows a recorded picture or verdict only where it cannot draw the frame itself.
"""

from __future__ import annotations

import zlib
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import cast

from goldframe.checks.not_checked import Probing
from goldframe.checks.wording import explain
from goldframe.devices.interface import RenderedFrame
from goldframe.fit.records import DrawError, Measure
from goldframe.fit.tightest import Tightest
from goldframe.model.closed_frame import is_closed
from goldframe.model.findings import Finding, Kind
from goldframe.model.frame import MONO, Frame
from goldframe.model.frame_id import FrameId, in_variant
from goldframe.probe.log import NONE, ErrorKind, Text
from goldframe.run.result import RunResult
from goldframe.web.bundle import packed
from goldframe.web.preview.strings import Json

UNCHECKED = "unchecked"
_TOLD_FOR_A_CALL = range(ErrorKind.NO_INK, ErrorKind.DOUBTED_SCREEN)
_OF_ROOM = (Kind.OVERFLOW, Kind.COLLISION, Kind.OFFSCREEN)

PackedText = tuple[list[int], str]


class Recording(ABC):
    """`names` are those of the page's rows, and a key is an index into them."""

    def __init__(self, result: RunResult, names: Iterable[str]) -> None:
        self.result = result
        self.keys = {name: key for key, name in enumerate(names)}

    @abstractmethod
    def messages(self) -> list[Json]:
        """A row's data for each key."""

    @abstractmethod
    def _texts_of(self, rendered: RenderedFrame) -> list[PackedText]: ...

    @abstractmethod
    def _measures(self, lang: str) -> dict[int, Json]:
        """Each key's verdict, with no problems but those that no finding tells."""

    @abstractmethod
    def _name_in(self, finding: Finding) -> str | None: ...

    @abstractmethod
    def _keys_in(self, measure: Measure) -> Iterable[int]:
        """Those that the text shows."""

    @abstractmethod
    def _values_in(self, measure: Measure) -> Iterable[int]:
        """The keys that stand in the text as values of another's placeholders."""

    def language(
        self, lang: str, frames: Sequence[RenderedFrame], live: Collection[str] = ()
    ) -> Json:
        """The page gets the states of the `live` variants, which it can draw itself."""
        own = [rendered for rendered in frames if rendered.frame.lang == lang]
        verdicts = defaultdict[int, Json](dict, self._measures(lang))
        problems = defaultdict[int, list[Json]](list)
        for key, problem in self._problems(lang, {each.frame: each.picture.pixels for each in own}):
            problems[key].append(problem)
        for key, problem in self._unchecked(lang, own):
            if all(problem["message"] != other["message"] for other in problems[key]):
                problems[key].append(problem)
        for key, found in problems.items():
            verdicts[key]["problems"] = found
        if blind := self._blind_variants():
            doubt = f"Not measured in {' and '.join(blind)}, whose texts goldframe cannot see."
            for verdict in verdicts.values():
                verdict["doubts"] = [*cast("list[str]", verdict.get("doubts", [])), doubt]
        return {
            "frames": [self._frame(each, each.frame.variant in live) for each in own],
            "verdicts": verdicts,
            "failures": {
                name_of(finding.frame.scene): _with_place(finding)
                for finding in self.result.findings
                if finding.frame and finding.frame.lang == lang and self._is_failure(finding)
            },
            "strays": [*self._strays(lang)],
        }

    def other_findings(self) -> list[Finding]:
        """Those that no row would show: a crash, an undeclared placeholder, a damaged font."""
        source = self.result.tables.languages[0]
        without_row = [
            finding
            for finding in self.result.findings
            if self._key_of(finding) is None
            and (finding.frame or (finding.lang == source and finding.kind == "placeholder"))
        ]
        return [*without_row, *self.result.tables.font_warnings]

    def _blind_variants(self) -> list[str]:
        """Those that may draw any string, and not tell."""
        devices = (each for each in self.result.devices if each.config.variant)
        return [d.config.variant for d in devices if not Probing(d.probe_macros()).reports_text]

    def _frame(self, rendered: RenderedFrame, with_state: bool) -> Json:
        config, pixels = (
            self.result.device_of(rendered.frame.variant).config,
            rendered.picture.pixels,
        )
        unusual: Json = {"isTurned": True} if pixels.size != config.screen.size else {}
        unusual |= {"hasClosed": True} if config.flipper and is_closed(pixels) else {}
        return unusual | {
            "scene": name_of(rendered.frame.scene),
            "variant": rendered.frame.variant,
            "page": rendered.frame.page,
            "rows": _packed_pixels(pixels),
            "texts": self._texts_of(rendered),
            "state": packed(rendered.state) if rendered.state and with_state else None,
        }

    def _key_of(self, finding: Finding) -> int | None:
        return self.keys.get(self._name_in(finding) or "") if finding.frame else None

    def _is_failure(self, finding: Finding) -> bool:
        return finding.frame is not None and finding.frame.scene in self.result.failed

    def _faults(self, lang: str) -> list[Finding]:
        """One that the project has recorded as known is on the screen all the same."""
        found = (*self.result.findings, *self.result.known)
        return [f for f in found if f.frame and f.frame.lang == lang and not self._is_failure(f)]

    def _problems(self, lang: str, pictures: Mapping[FrameId, Frame]) -> Iterator[tuple[int, Json]]:
        for finding in self._faults(lang):
            if (key := self._key_of(finding)) is None:
                continue
            measure = self._measure_of(finding)
            problem = _problem(finding, key, measure, pictures)
            yield key, problem
            if measure and finding.kind in _OF_ROOM:
                words = set(self._values_in(measure)) - {key}
                yield from ((word, problem | {"through": key}) for word in sorted(words))

    def _unchecked(self, lang: str, frames: list[RenderedFrame]) -> Iterator[tuple[int, Json]]:
        subjects = (each.subject for each in self.result.not_checked)
        told = (f for f in (*self.result.warnings, *subjects) if f and f.lang == lang)
        doubts = [(self._key_of(doubt), doubt) for doubt in told]
        for key, doubt in (*doubts, *(each for frame in frames for each in self._doubts_in(frame))):
            if key is not None:
                said = f"Not fully checked: it {doubt.message}."
                yield key, _problem(doubt, key, None, {}) | {"kind": UNCHECKED, "message": said}

    def _doubts_in(self, rendered: RenderedFrame) -> Iterator[tuple[int, Finding]]:
        """A run tells of these once for a line of C, though they may be of many strings."""
        frame, (pixels, log, _) = rendered.frame, rendered.picture
        for error in log.errors():
            if error.kind in _TOLD_FOR_A_CALL and error.text != NONE:
                measure = Measure(frame, log.text(error.text), log, shown=True, specimen=False)
                doubt = explain(DrawError(frame, error, measure, (), pixels), self.result.tables)
                yield from ((key, doubt) for key in self._keys_in(measure))

    def _strays(self, lang: str) -> Iterator[Json]:
        """The faults of no string, which a longer one may still have caused."""
        for finding in self._faults(lang):
            if finding.frame and self._key_of(finding) is None:
                subject = f"“{finding.text}”" if finding.text else "The screen"
                yield {
                    "kind": finding.kind,
                    "subject": finding.text or finding.file,
                    "message": f"{subject} {finding.message}.",
                    "frame": name_of(finding.frame),
                }

    def _measure_of(self, finding: Finding) -> Measure | None:
        """It has the place that the finding outlines."""
        if not (finding.frame and finding.highlight):
            return None
        x, y, *size = finding.highlight.outline
        alike = [
            measure
            for measure in self.result.measures[finding.frame.lang]
            if [measure.text.w, measure.text.h] == size
            and (measure.frame.variant, measure.string) == (finding.frame.variant, finding.text)
        ]
        if not alike:
            return None
        measure = min(alike, key=lambda each: each.frame != finding.frame)
        return measure._replace(text=measure.text._replace(x=x, y=y))


def _problem(
    finding: Finding, key: int, measure: Measure | None, pictures: Mapping[FrameId, Frame]
) -> Json:
    assert finding.frame
    problem: Json = {"kind": finding.kind, "message": f"It {finding.message}."}
    problem["frame"] = name_of(finding.frame)
    if finding.variants:
        problem["variants"] = finding.variants
    if measure and finding.highlight:
        problem["text"] = packed_text(measure.text, key, measure.string)
        if finding.highlight.pixels != pictures.get(finding.frame):
            problem["rows"] = _packed_pixels(finding.highlight.pixels)
    return problem


def _with_place(finding: Finding) -> str:
    place = ":".join(str(part) for part in (finding.file, finding.line) if part)
    return f"{place}: {finding.message}" if place else finding.message


def _packed_pixels(frame: Frame) -> str:
    """A page has room for colour frames only while they stay deflated."""
    return packed(frame.data if frame.format == MONO else zlib.compress(frame.data))


def packed_text(text: Text, key: int, string: str) -> PackedText:
    """As GfText lays it out."""
    fields = [key, *text[1:]]
    flat = [n for field in fields for n in ([field] if isinstance(field, int) else text.values)]
    return flat, string


def packed_measure(measure: Measure, key: int) -> Json:
    return {"frame": name_of(measure.frame), "text": packed_text(measure.text, key, measure.string)}


def tightest_of(measures: Iterable[Measure]) -> Measure:
    return min(measures, key=lambda measure: Tightest(None, measure).tightness)


def name_of(frame: FrameId) -> str:
    """Without its language."""
    return in_variant(frame.variant, str(frame._replace(variant="")).partition("/")[2])

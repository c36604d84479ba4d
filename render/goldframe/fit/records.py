"""The measures and errors that are read from draw logs."""

from __future__ import annotations

from collections.abc import Hashable
from typing import NamedTuple

from goldframe.model.findings import Place
from goldframe.model.frame import Frame
from goldframe.model.frame_id import FrameId
from goldframe.probe.log import NONE, TEXT_OUTLINE, DrawLog, ErrorKind, Picture, ProbeError, Text

OF_GLYPHS = (ErrorKind.MISSING, ErrorKind.BLANK, ErrorKind.DROPPED)
COLLISIONS = (
    ErrorKind.OVERPAINTED,
    ErrorKind.TOUCHED,
    ErrorKind.OVERLAPPED,
    ErrorKind.MAYBE_OVERLAPPED,
)
_NAMED = (
    *(ErrorKind.BLANK, ErrorKind.DROPPED, ErrorKind.OVERLAPPED, ErrorKind.MAYBE_OVERLAPPED),
    *(ErrorKind.DOUBTED_SCREEN, ErrorKind.WRONG_SCREEN),
)


class Measure(NamedTuple):
    """A string in a box. If it is not `shown`, it was tried in place of the frame's own."""

    frame: FrameId
    text: Text
    log: DrawLog
    shown: bool
    specimen: bool

    @property
    def string(self) -> str:
        return self.log.string(self.text.chars)

    @property
    def callers(self) -> tuple[Place, ...]:
        return self.log.callers(self.text.site)

    @property
    def spare_width(self) -> int:
        return self.text.w - self.text.need_w

    @property
    def spare_height(self) -> int | None:
        return None if self.text.scrolls else self.text.h - self.text.need_h


class DrawError(NamedTuple):
    """A fault that the probe reported, or a doubt of the fit search."""

    frame: FrameId
    probe_error: ProbeError
    measure: Measure | None
    callers: tuple[Place, ...]  # of what painted
    pixels: Frame
    name: str = ""  # of the fault's font, or its other string
    specimen: bool = False
    blamed: int = NONE  # the key that has the glyph, if that is a word in the measure's string

    @property
    def cause(self) -> Hashable:
        """Equal for errors that one change would mend, in whatever frames they are."""
        probe_error, measure = self.probe_error, self.measure
        if measure is None:
            return (
                probe_error.kind,
                self.callers,
                probe_error.kind in OF_GLYPHS and probe_error.detail,
                probe_error.kind >= ErrorKind.DOUBTED_SCREEN and self.name,
            )
        common = (probe_error.kind, self.frame.lang, self._subject(measure))
        if probe_error.kind == ErrorKind.OVERFLOW:
            return *common, measure.text.face, measure.text.room
        if probe_error.kind in (*OF_GLYPHS, ErrorKind.RANGE):
            return *common, probe_error.detail, self.name
        if probe_error.kind >= ErrorKind.NO_INK:
            return probe_error.kind, measure.callers[:1]
        if probe_error.kind == ErrorKind.UNDECLARED:
            return probe_error.kind, self.frame.lang, measure.callers
        return *common, self.callers

    @property
    def is_of_a_draft(self) -> bool:
        """The device has no draft language, so its fonts need not have a draft's letters."""
        return self.probe_error.kind == ErrorKind.DROPPED and bool(self.probe_error.x)

    def _subject(self, measure: Measure) -> Hashable:
        """A text that the app makes of each phrase in turn is one thing to mend."""
        if measure.text.key != NONE:
            return measure.text.key if self.blamed == NONE else self.blamed
        return measure.string if measure.shown else measure.callers


class MeasuredFrame(NamedTuple):
    """A picture of a frame: the frame itself if `shown`, or else with other strings in it."""

    frame: FrameId
    picture: Picture
    shown: bool = True
    specimen: bool = False

    def measure(self, text: Text) -> Measure:
        return Measure(self.frame, text, self.picture.log, self.shown, self.specimen)

    def errors(self) -> list[DrawError]:
        """An overflow is not blamed again for what it then runs into."""
        log = self.picture.log
        probe_errors = log.errors()
        texts = log.texts() if probe_errors else []
        overflowing = {
            probe_error.text
            for probe_error in probe_errors
            if probe_error.kind == ErrorKind.OVERFLOW
        }
        # In the frame itself, the other text's collision is a fault of what the golden shows.
        culprits = () if self.shown else {texts[index].site for index in overflowing}
        return [
            self._error(probe_error, texts)
            for probe_error in probe_errors
            if probe_error.kind not in COLLISIONS
            or (probe_error.text not in overflowing and probe_error.site not in culprits)
        ]

    def doubt(self, index: int, kind: ErrorKind, phrases: int) -> DrawError:
        texts = self.picture.log.texts()
        if index >= len(texts):  # the scene does not draw the same twice
            return self._error(ProbeError(kind, NONE, 0, phrases, 0, 0, 0, 0, NONE), texts)
        return self._error(
            ProbeError(kind, index, texts[index].site, phrases, 0, 0, 0, 0, NONE), texts
        )

    def _error(self, probe_error: ProbeError, texts: list[Text]) -> DrawError:
        log = self.picture.log
        measure = None if probe_error.text == NONE else self.measure(texts[probe_error.text])
        name = log.string(probe_error.chars) if probe_error.kind in _NAMED else ""
        callers = log.callers(probe_error.site)
        return DrawError(
            self.frame, probe_error, measure, callers, self.picture.pixels, name, self.specimen
        )


class Recorder:
    def __init__(self, has_strings: bool, keeps_all: bool = False) -> None:
        """With `keeps_all` each frame's texts are kept, since several may make one entry."""
        self._has_strings, self._keeps_all = has_strings, keeps_all
        self._seen: dict[Hashable, set[Hashable]] = {}
        self._measures: list[Measure] = []
        self.errors: list[DrawError] = []

    def drain(self) -> tuple[list[Measure], list[DrawError]]:
        found = self._measures, self.errors
        self._measures, self.errors = [], []
        return found

    def note_errors(self, measured: MeasuredFrame) -> None:
        if measured.picture.log.packed_errors:
            self.errors += measured.errors()

    def note_measures(self, measured: MeasuredFrame) -> None:
        """Keeps those that are unlike any before, in this scene or an earlier one."""
        log = measured.picture.log
        if self._keeps_all:
            self._measures += map(measured.measure, log.texts())
            return
        context = (measured.frame.lang, measured.shown, measured.specimen)
        tells_places = self._has_strings and not measured.specimen  # of strings that have no key
        seen, outlines = self._seen.setdefault(context, set()), TEXT_OUTLINE.iter_unpack
        for index, (key, look, lines, ink, copied) in enumerate(outlines(log.packed_texts)):
            own: Hashable = None
            if key == NONE or copied:
                text = log.text(index)
                own = log.string(text.chars), tells_places and log.callers(text.site)
            if (signature := (key, look, own, lines, not ink)) not in seen:
                seen.add(signature)
                self._measures.append(measured.measure(log.text(index)))

"""What is read from draw logs."""

from __future__ import annotations

from collections.abc import Hashable
from typing import NamedTuple

from goldframe.identity import FrameId
from goldframe.probe.log import NONE, DrawLog, Fault, FaultKind, Picture, Place, Text

OF_GLYPHS = (FaultKind.MISSING, FaultKind.BLANK, FaultKind.DROPPED)
COLLISIONS = (
    FaultKind.OVERPAINTED,
    FaultKind.TOUCHED,
    FaultKind.OVERLAPPED,
    FaultKind.MAYBE_OVERLAPPED,
)
_NAMED = (FaultKind.BLANK, FaultKind.DROPPED, FaultKind.OVERLAPPED, FaultKind.MAYBE_OVERLAPPED)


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


class Flaw(NamedTuple):
    """A fault that the probe reported, or a doubt of the fit search."""

    frame: FrameId
    fault: Fault
    measure: Measure | None
    callers: tuple[Place, ...]  # of what painted
    rows: bytes
    name: str = ""  # of the fault's font, or its other string
    specimen: bool = False
    blamed: int = NONE  # the key that has the glyph, if that is a word in the measure's string

    @property
    def cause(self) -> Hashable:
        """Equal for flaws that one change would mend, in whatever frames they are."""
        fault, measure = self.fault, self.measure
        if measure is None:
            return fault.kind, self.callers, fault.kind in OF_GLYPHS and fault.detail
        common = (fault.kind, self.frame.lang, self._subject(measure))
        if fault.kind == FaultKind.OVERFLOW:
            return *common, measure.text.face, measure.text.room
        if fault.kind in (*OF_GLYPHS, FaultKind.RANGE):
            return *common, fault.detail, self.name
        if fault.kind == FaultKind.UNDECLARED:
            return fault.kind, self.frame.lang, measure.callers
        return *common, self.callers

    @property
    def is_of_a_draft(self) -> bool:
        """The device has no draft language, so its fonts need not have a draft's letters."""
        return self.fault.kind == FaultKind.DROPPED and bool(self.fault.x)

    def _subject(self, measure: Measure) -> Hashable:
        """A text that the app makes of each phrase in turn is one thing to mend."""
        if measure.text.key != NONE:
            return measure.text.key if self.blamed == NONE else self.blamed
        return measure.string if measure.shown else measure.callers


class Reading(NamedTuple):
    """A picture of a frame: the frame itself if `shown`, or else a trial of other strings."""

    frame: FrameId
    picture: Picture
    shown: bool = True
    specimen: bool = False

    def measure(self, text: Text) -> Measure:
        return Measure(self.frame, text, self.picture.log, self.shown, self.specimen)

    def flaws(self) -> list[Flaw]:
        """An overflow is not blamed again for what it then runs into."""
        log = self.picture.log
        faults = log.faults()
        texts = log.texts() if faults else []
        overflowing = {fault.text for fault in faults if fault.kind == FaultKind.OVERFLOW}
        # In the frame itself, the other text's collision is a fault of what the golden shows.
        culprits = () if self.shown else {texts[index].site for index in overflowing}
        return [
            self._flaw(fault, texts)
            for fault in faults
            if fault.kind not in COLLISIONS
            or (fault.text not in overflowing and fault.site not in culprits)
        ]

    def doubt(self, index: int, kind: FaultKind, phrases: int) -> Flaw:
        texts = self.picture.log.texts()
        if index >= len(texts):  # the scene does not draw the same twice
            return self._flaw(Fault(kind, NONE, 0, phrases, 0, 0, 0, 0, NONE), texts)
        return self._flaw(Fault(kind, index, texts[index].site, phrases, 0, 0, 0, 0, NONE), texts)

    def _flaw(self, fault: Fault, texts: list[Text]) -> Flaw:
        log = self.picture.log
        measure = None if fault.text == NONE else self.measure(texts[fault.text])
        name = log.string(fault.chars) if fault.kind in _NAMED else ""
        callers = log.callers(fault.site)
        return Flaw(self.frame, fault, measure, callers, self.picture.rows, name, self.specimen)

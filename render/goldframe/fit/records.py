"""What the gauge reads from draw logs."""

from __future__ import annotations

from collections.abc import Hashable
from typing import NamedTuple

from goldframe.identity import FrameId
from goldframe.probe.log import NONE, DrawLog, Fault, FaultKind, Picture, Place, Text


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
    """A fault that the probe reported. Without one, the measure's box could not be tried."""

    frame: FrameId
    fault: Fault | None
    measure: Measure | None
    callers: tuple[Place, ...]  # of what painted
    rows: bytes

    @property
    def cause(self) -> Hashable:
        """Equal for flaws that one change would mend, in whatever frames they are."""
        fault, measure = self.fault, self.measure
        if fault is None or measure is None:
            return fault and fault.kind, self.callers, measure
        string = measure.string if measure.text.key == NONE else measure.text.key
        common = (fault.kind, self.frame.lang, string)
        if fault.kind == FaultKind.OVERFLOW:
            return *common, measure.text.face, measure.text.room
        if fault.kind in (FaultKind.MISSING, FaultKind.RANGE):
            return *common, fault.detail
        if fault.kind == FaultKind.UNDECLARED:
            return fault.kind, self.frame.lang, measure.callers
        return *common, self.callers


class Reading(NamedTuple):
    """A picture of a frame: the frame itself if `shown`, or else a trial of other strings."""

    frame: FrameId
    picture: Picture
    shown: bool = True
    specimen: bool = False

    def measure(self, text: Text) -> Measure:
        return Measure(self.frame, text, self.picture.log, self.shown, self.specimen)

    def flaws(self) -> list[Flaw]:
        log = self.picture.log
        texts = log.texts() if log.packed_faults else []
        return [
            Flaw(
                self.frame,
                fault,
                None if fault.text == NONE else self.measure(texts[fault.text]),
                log.callers(fault.site),
                self.picture.rows,
            )
            for fault in log.faults()
        ]

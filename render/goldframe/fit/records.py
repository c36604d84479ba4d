"""What the gauge reads from draw logs."""

from __future__ import annotations

from typing import NamedTuple

from goldframe.identity import FrameId
from goldframe.probe.log import Fault, Place, Text


class Measure(NamedTuple):
    """A string in a box. If it is not `shown`, it was tried in place of the frame's own."""

    frame: FrameId
    text: Text
    string: str
    callers: tuple[Place, ...]
    shown: bool
    specimen: bool


class Flaw(NamedTuple):
    """A fault that the probe reported. Without one, the measure's box could not be tried."""

    frame: FrameId
    fault: Fault | None
    measure: Measure | None
    callers: tuple[Place, ...]  # of what painted
    rows: bytes

"""Frames that must not become goldens."""

from __future__ import annotations

from goldframe.findings import UNFIT_KINDS, Finding, Kind
from goldframe.identity import FrameId, Selection
from goldframe.outcome import Outcome
from goldframe.scenes.jobs import Shooting
from goldframe.scenes.takes import Takes
from goldframe.worker.process import Worker


def unfit_frames(outcome: Outcome) -> dict[FrameId, Finding]:
    """Those in the wrong language or with grey, and those that are not the same twice.

    The second drawing is in a new process and in the opposite order, so it differs if a frame
    depends on the clock, on chance, or on what an earlier scene left in Python or the C library.
    """
    refused: dict[FrameId, Finding] = {
        f.frame: f for f in outcome.findings if f.kind in UNFIT_KINDS and f.frame
    }
    if not outcome.mismatches:
        return refused
    scenes = tuple(dict.fromkeys(frame.scene for frame in reversed(outcome.mismatches)))
    with Worker(outcome.config) as worker:
        job = Shooting(outcome.target, None, Selection(), only=scenes)
        repeated = {
            shot.frame
            for take in Takes([worker], job)
            for shot in take.shots
            if (first := outcome.mismatches.get(shot.frame))
            and first.actual.stands_for(shot.picture.rows)
        }
    for frame in outcome.mismatches:
        if frame not in repeated:
            cause = "is not the same twice: it depends on time, chance or the scenes before it"
            refused[frame] = Finding(Kind.CHANGED, cause, frame)
    return refused

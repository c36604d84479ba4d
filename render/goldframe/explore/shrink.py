"""The worker's side of shrinking: drops events for as long as the last frame still fails."""

from __future__ import annotations

import os
import pickle
import signal
import time
from collections.abc import Callable, Hashable
from functools import partial
from tempfile import TemporaryFile
from typing import IO, NamedTuple, NoReturn

from goldframe.explore.events import Event, apply_event
from goldframe.explore.play import Game, describe_failure, flaws_in
from goldframe.findings import Kind
from goldframe.fit.records import Flaw
from goldframe.scenes.app import Target
from goldframe.scenes.stage import Stage
from goldframe.worker.leftovers import Leftovers
from goldframe.worker.link import Link

_SLIDING_RUN = 4  # short runs are tried at every place: a key and its undoing can only go together
_HANG_SECONDS = 0.25  # for one event: a search could not afford the whole timeout many times


class Failure(NamedTuple):
    """`symptom` is a flaw, what an exception said, or the way in which the process died."""

    game: Game
    events: list[Event]
    symptom: Flaw | str

    @property
    def cause(self) -> Hashable:
        return self.symptom.cause if isinstance(self.symptom, Flaw) else self.symptom


class Shrinking(NamedTuple):
    """Sends each failure again, with fewer events. They are left whole if time runs out."""

    target: Target
    failures: list[Failure]
    seconds: float

    def run(self, link: Link) -> None:
        stage = Stage(self.target, link)
        for failure in self.failures:
            link.send(_shrink(stage, failure, time.monotonic() + self.seconds / len(self.failures)))


def _shrink(stage: Stage, failure: Failure, deadline: float) -> Failure:
    """Drops runs of events, long ones first, and goes round until no run can go."""
    length = None
    while length != (length := len(failure.events)):
        for size in _run_lengths(length):
            end = len(failure.events)
            while end >= size:
                if time.monotonic() > deadline:
                    return failure
                fewer = failure.events[: end - size] + failure.events[end:]
                shorter = _fails_alike(stage, failure, fewer)
                failure = shorter or failure
                end -= size if shorter or size > _SLIDING_RUN else 1
    return failure


def _run_lengths(length: int) -> list[int]:
    halves = [length >> shift for shift in range(length.bit_length())]
    return sorted({*halves, *range(1, _SLIDING_RUN + 1)}, reverse=True)


def _fails_alike(stage: Stage, failure: Failure, events: list[Event]) -> Failure | None:
    stage.link.alive(at_least=100 * _HANG_SECONDS)
    tried = (Failure(failure.game, events, s) for s in _replay_apart(stage, failure.game, events))
    return next((other for other in tried if other.cause == failure.cause), None)


def _replay_apart(stage: Stage, game: Game, events: list[Event]) -> list[Flaw | str]:
    """In a child process, since fewer events may well crash where all of them did not."""
    # A file, since a child of the app's could hold a pipe open.
    with TemporaryFile(dir=stage.target.config.work) as file:
        if not (child := os.fork()):
            _answer(file, partial(_replay, stage, game, events))
        ended = os.waitpid(child, os.WUNTRACED)[1]
        if os.WIFSTOPPED(ended):
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
            return [Kind.HANG]
        status, answer = os.waitstatus_to_exitcode(ended), _read_answer(file)
    if answer is not None and not status:
        return answer
    return [Kind.HANG if status == -signal.SIGALRM else Kind.CRASH]


def _answer(file: IO[bytes], replay: Callable[[], list[Flaw | str]]) -> NoReturn:
    try:
        leftovers = Leftovers()
        leftovers.settle()
        symptoms = replay()
        leftovers.end_if_copy()
        signal.setitimer(signal.ITIMER_REAL, 0)
        leftovers.settle()
        pickle.dump([Kind.CRASH] if leftovers.forked else symptoms, file)
        file.flush()
    finally:
        os._exit(0)


def _read_answer(file: IO[bytes]) -> list[Flaw | str] | None:
    file.seek(0)
    try:
        return list(pickle.load(file))
    except Exception:  # there is none, or the app wrote into it
        return None


def _replay(stage: Stage, game: Game, events: list[Event]) -> list[Flaw | str]:
    """As a scene would: only the last frame is drawn."""
    try:
        signal.setitimer(signal.ITIMER_REAL, _HANG_SECONDS)
        with stage.open(game.lang) as (camera, subject):
            for event in events:
                apply_event(subject, event)
                signal.setitimer(signal.ITIMER_REAL, _HANG_SECONDS)
            return list(flaws_in(camera.render(), game, stage.target))
    except BaseException as error:
        return [describe_failure(stage.target.config, error)]

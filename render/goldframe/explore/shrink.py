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

from goldframe.devices.interface import Device
from goldframe.explore.events import Event, apply_event, plainer_games
from goldframe.explore.play import Game, describe_failure, errors_in, render
from goldframe.fit.records import DrawError
from goldframe.model.findings import Finding, Kind
from goldframe.run.leftovers import Leftovers
from goldframe.run.link import Link
from goldframe.run.time_limit import has_run_out, limit_time
from goldframe.scenes.launcher import AppLauncher

_SLIDING_RUN = 4  # short runs are tried at every place: a key and its undoing can only go together
_HANG_SECONDS = 0.25  # for one event: a search could not afford the whole timeout many times
_SPARE_SECONDS = 25  # for the events before the one that hangs
_SLOWNESS_OF_TIME = 6  # where time passes in an event, the app may draw hundreds of frames in it

Symptom = DrawError | Finding | Kind  # of the frame, of an exception, or of how the process died


class Failure(NamedTuple):
    game: Game
    events: list[Event]
    symptom: Symptom

    @property
    def cause(self) -> Hashable:
        return self.symptom.cause if isinstance(self.symptom, DrawError) else self.symptom


class Shrinking(NamedTuple):
    """Sends each failure again, with fewer events. They are left whole if time runs out."""

    device: Device
    failures: list[Failure]
    seconds: float

    def run(self, link: Link) -> None:
        launcher, config = AppLauncher(self.device.for_forking()), self.device.config
        patience = _HANG_SECONDS * (_SLOWNESS_OF_TIME if self.device.keypad.press_ms else 1)
        patience = config.scenes.timeout if config.flipper else patience  # it tells of hangs itself
        for failure in self.failures:
            deadline = time.monotonic() + self.seconds / len(self.failures)
            link.send(_shrink_surely(_Replayer(launcher, link, patience), failure, deadline))


class _Replayer(NamedTuple):
    launcher: AppLauncher
    link: Link
    patience: float  # processor time for one event

    @property
    def timeout(self) -> float:
        return self.launcher.device.config.scenes.timeout

    def fails_alike(self, failure: Failure, events: list[Event]) -> Failure | None:
        self.link.alive(at_least=self.timeout + _SPARE_SECONDS)
        replay = partial(self._replay, failure.game, events)
        tried = (Failure(failure.game, events, s) for s in _apart(self.launcher, replay))
        return next((other for other in tried if other.cause == failure.cause), None)

    def _replay(self, game: Game, events: list[Event]) -> list[Symptom]:
        """As a scene would: only the last frame is drawn."""
        device = self.launcher.device
        try:
            limit_time(self.patience, self.timeout)
            with self.launcher.open(game.lang) as (capture, subject):
                for event in events:
                    apply_event(subject, event)
                    limit_time(self.patience, self.timeout)
                return list(errors_in(render(capture), game.frame, device))
        except BaseException as error:
            return [describe_failure(device.config, error)]


def _shrink_surely(replayer: _Replayer, failure: Failure, deadline: float) -> Failure:
    """A slow event can pass for a hang, so the result has to outlast the scenes' own timeout."""
    shrunk = _shrink(replayer, failure, deadline)
    if shrunk is failure or shrunk.symptom is not Kind.HANG:
        return shrunk
    if replayer._replace(patience=replayer.timeout).fails_alike(shrunk, shrunk.events):
        return shrunk
    return _shrink_surely(replayer._replace(patience=4 * replayer.patience), failure, deadline)


def _shrink(replayer: _Replayer, failure: Failure, deadline: float) -> Failure:
    """Drops runs of events, long ones first, and goes round until no run can go."""
    length = None
    while length != (length := len(failure.events)):
        for size in _run_lengths(length):
            end = len(failure.events)
            while end >= size:
                if time.monotonic() > deadline:
                    return failure
                fewer = failure.events[: end - size] + failure.events[end:]
                shorter = replayer.fails_alike(failure, fewer)
                failure = shorter or failure
                end -= size if shorter or size > _SLIDING_RUN else 1
    has_player = replayer.launcher.device.config.player
    return failure if has_player else _simplify(replayer, failure, deadline)


def _simplify(replayer: _Replayer, failure: Failure, deadline: float) -> Failure:
    """One event at a time. It starts again after each success, since that may allow another."""
    while time.monotonic() < deadline:
        for events in plainer_games(failure.events, replayer.launcher.device.keypad):
            if plainer := replayer.fails_alike(failure, events):
                failure = plainer
                break
        else:
            break
    return failure


def _run_lengths(length: int) -> list[int]:
    halves = [length >> shift for shift in range(length.bit_length())]
    return sorted({*halves, *range(1, _SLIDING_RUN + 1)}, reverse=True)


def _apart(launcher: AppLauncher, replay: Callable[[], list[Symptom]]) -> list[Symptom]:
    """In a child process, since fewer events may well crash where all of them did not."""
    # A file, since a child of the app's could hold a pipe open.
    with TemporaryFile(dir=launcher.device.config.work) as file:
        if not (child := os.fork()):
            _answer(file, replay)
        ended = os.waitpid(child, os.WUNTRACED)[1]
        if os.WIFSTOPPED(ended):
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
            return [Kind.HANG]
        status, answer = os.waitstatus_to_exitcode(ended), _read_answer(file)
    if answer is not None and not status:
        return answer
    return [Kind.HANG if has_run_out(status) else Kind.CRASH]


def _answer(file: IO[bytes], replay: Callable[[], list[Symptom]]) -> NoReturn:
    try:
        leftovers = Leftovers()
        leftovers.settle()
        symptoms = replay()
        leftovers.end_if_copy()
        limit_time(0, 0)
        leftovers.settle()
        pickle.dump([Kind.CRASH] if leftovers.forked else symptoms, file)
        file.flush()
    finally:
        os._exit(0)


def _read_answer(file: IO[bytes]) -> list[Symptom] | None:
    file.seek(0)
    try:
        return list(pickle.load(file))
    except Exception:  # there is none, or the app wrote into it
        return None

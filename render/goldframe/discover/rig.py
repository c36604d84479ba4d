"""A started device, of which every try gets a copy. A crash or a hang ends only that copy."""

from __future__ import annotations

import gc
import io
import mmap
import os
import pickle
import select
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from typing import Any, Generic, NamedTuple, NoReturn, TypeVar, cast

from goldframe.devices.interface import Controls, FrameCapture, Misuse
from goldframe.discover.lanes import FINISHED, Death, Ending, Lane, open_lane
from goldframe.discover.sights import Sight
from goldframe.explore.play import describe_failure
from goldframe.run.link import HEARTBEAT_SECONDS, Link
from goldframe.run.time_limit import limit_time
from goldframe.scenes.launcher import AppLauncher
from goldframe.scenes.routes import Route, Step

T = TypeVar("T")

CYCLES_A_STEP = 1_000_000  # about what a key costs in a menu
_STEP_SECONDS = 1  # of processor time, and as much again for each that the step lets pass
_PIECE_MS = 1000
_OWN_SECONDS = 60  # for the search's own work between two tries, whatever scenes.timeout is
_MOST_LANES = 8


class Outcome(NamedTuple, Generic[T]):
    results: list[T]
    steps: int  # that were begun
    death: Death | None


class Tracing(NamedTuple):
    """The arguments of FrameCapture.branches(). All copies of the process share the table."""

    table: mmap.mmap
    first: int


class Rig:
    def __init__(
        self,
        launcher: AppLauncher,
        lang: str,
        started: tuple[FrameCapture, Controls],
        link: Link,
        lanes: Sequence[Lane],
        tracing: Tracing | None,
    ) -> None:
        self.launcher, self.device, self.lang = launcher, launcher.device, lang
        self.capture, self.controls = started
        self._link, self._tracing = link, tracing
        self._lane, *self._side_lanes = lanes
        self._timeout = self.device.config.scenes.timeout

    @property
    def effort(self) -> float:
        """What an emulator has computed in all copies so far, in steps of the budget."""
        return sum(lane.cycles[0] for lane in (self._lane, *self._side_lanes)) / CYCLES_A_STEP

    def step(self, step: Step) -> Sight:
        """In a copy."""
        self._lane.count_step()
        self._take(step)
        return self.look()

    def look(self, framebuffer: object = None) -> Sight:
        """In a copy. A state's branches are those of drawing it, and not those that led to it."""
        if framebuffer is not None:
            self.capture.judge(framebuffer)
        else:
            if self.device.config.state:
                self._branches()
            self.capture.take_screen()
        return Sight(self.capture.picture(), self._branches())

    def warm_up(self) -> None:
        """What a first drawing has to look up and touch, the copies then find ready."""
        if self.device.config.state:
            with suppress(Misuse):  # a copy will meet it again
                self.look()

    def visit(self, route: Route, last: int = 1) -> Outcome[Sight]:
        """The frames after so many of the route's last steps. That of the start counts as one."""

        def arrive() -> Iterator[Sight]:
            if last > len(route):
                yield self.look()
            yield from map(self.step, route[-last:])

        [outcome] = self.branch(route[:-last], [arrive])
        return outcome

    def branch(self, route: Route, tries: Sequence[Callable[[], Iterable[T]]]) -> list[Outcome[T]]:
        """Takes the route once, and makes each try in a copy of the device as it then is."""
        reading, writing = os.pipe()
        self._lane.clear()
        if not (child := os.fork()):
            self._in_copy(writing, partial(self._make_tries, writing, route, tries))
        os.close(writing)
        try:
            data, status = self._read(reading, child)
        finally:
            os.close(reading)
        outcomes: list[Outcome[T]] = []
        results: list[Any] = []
        for message in [*_messages(data), self._lane.ending(status)]:
            if not isinstance(message, Ending):
                results.append(message)
                continue
            raised = results.pop() if results and isinstance(results[-1], Death) else None
            outcomes.append(Outcome(results, message.steps, raised or message.death))
            results = []
        unmade = [Outcome[T]([], 0, outcomes[-1].death)] * len(tries)  # if the route itself failed
        return (outcomes + unmade)[: len(tries)]

    def _make_tries(
        self, pipe: int, route: Route, tries: Sequence[Callable[[], Iterable[T]]]
    ) -> Iterable[T]:
        gc.disable()  # it would touch every page
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        os.dup2(self._lane.log, 2)
        self._allow(self._timeout)
        for step in route:
            if self.device.config.state:  # whose steps are far quicker than setting a timer
                step.take(self.controls)
            else:
                self._take(step)
        if len(tries) > 1:
            self.warm_up()
            self._allow(0)
            _write(pipe, b"".join(self._side_by_side(tries)))
            return ()
        self._allow(self._timeout)
        return tries[0]()

    def _side_by_side(self, tries: Sequence[Callable[[], Iterable[T]]]) -> list[bytes]:
        """No try learns of another, so it makes no difference how many run at once."""
        told, waiting = [b""] * len(tries), list(enumerate(tries))[::-1]
        free, running = list(self._side_lanes), dict[int, tuple[int, Lane]]()
        while waiting or running:
            if waiting and free:
                (index, attempt), lane = waiting.pop(), free.pop()
                running[self._start(attempt, lane)] = index, lane
                continue
            child, status = os.wait()
            if child in running:  # or else it is the app's
                index, lane = running.pop(child)
                told[index] = lane.read_results() + pickle.dumps(lane.ending(status))
                free.append(lane)
        return told

    def _start(self, attempt: Callable[[], Iterable[T]], lane: Lane) -> int:
        lane.clear()
        if not (child := os.fork()):
            self._lane = lane
            os.dup2(lane.log, 2)
            self._allow(self._timeout)
            self._in_copy(lane.results, attempt)
        return child

    def _in_copy(self, pipe: int, attempt: Callable[[], Iterable[object]]) -> NoReturn:
        """The status tells a try that has finished from an app that called exit(0)."""
        try:
            for result in attempt():
                _send(pipe, result)
        except BaseException as error:
            raised = describe_failure(self.device.config, error)
            raised = raised._replace(message=self.device.explain(raised.message))
            _send(pipe, Death(raised.kind, raised))
        finally:
            os._exit(FINISHED)

    def _take(self, step: Step) -> None:
        for piece in pieces_of(step):
            usual = min(self._timeout, _STEP_SECONDS * (1 + piece.ms / 1000))
            self._allow(self._timeout if self.device.config.flipper else usual)  # it tells of hangs
            before = self.capture.cycles
            try:
                piece.take(self.controls)
            finally:
                self._lane.cycles[0] += self.capture.cycles - before

    def _allow(self, seconds: float) -> None:
        limit_time(seconds, seconds and 3 * self._timeout)

    def _branches(self) -> bytes:
        return self.capture.branches(*self._tracing) if self._tracing else b""

    def _read(self, pipe: int, child: int) -> tuple[bytes, int]:
        """A child of the app's may hold the pipe open, so the process is watched as well."""
        data, poll = bytearray(), select.poll()
        poll.register(pipe, select.POLLIN)
        while True:
            self._link.alive(at_least=_OWN_SECONDS)
            if not poll.poll(1000 * HEARTBEAT_SECONDS):
                if os.waitid(os.P_PID, child, os.WEXITED | os.WNOHANG | os.WNOWAIT):
                    break
            elif piece := os.read(pipe, 1 << 16):
                data += piece
            else:
                break
        return bytes(data), os.waitpid(child, 0)[1]


@contextmanager
def started(
    launcher: AppLauncher, lang: str, link: Link, tracing: Tracing | None = None
) -> Iterator[Rig]:
    link.alive()
    with launcher.open(lang, driver=False) as (capture, controls), ExitStack() as stack:
        count, work = 1 + min(os.cpu_count() or 1, _MOST_LANES), launcher.device.config.work
        lanes = [stack.enter_context(open_lane(work)) for _ in range(count)]
        rig = Rig(launcher, lang, (capture, cast(Controls, controls)), link, lanes, tracing)
        rig.warm_up()
        yield rig


def pieces_of(step: Step) -> list[Step]:
    """A long wait is taken a second at a time, so that a slow app does not seem to hang."""
    if step.keys or step.ms <= _PIECE_MS:
        return [step]
    return [step._replace(ms=min(_PIECE_MS, left)) for left in range(step.ms, 0, -_PIECE_MS)]


def _send(pipe: int, message: object) -> None:
    _write(pipe, pickle.dumps(message, pickle.HIGHEST_PROTOCOL))


def _write(file: int, data: bytes) -> None:
    rest = memoryview(data)
    while rest:
        rest = rest[os.write(file, rest) :]


def _messages(data: bytes) -> Iterator[object]:
    stream = io.BytesIO(data)
    with suppress(Exception):  # there are no more, or the app wrote into the pipe
        while True:
            yield pickle.load(stream)

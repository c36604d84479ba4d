"""Shares the scenes out among workers, and replaces a worker that a scene kills."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from functools import cached_property
from itertools import chain, zip_longest
from typing import Self, TypeVar

from goldframe.config.model import Config
from goldframe.goldens.store import Store
from goldframe.model.errors import CannotRun
from goldframe.model.findings import Finding, Kind
from goldframe.model.frame_id import FrameId, Selection
from goldframe.run.fork_server import ForkServer
from goldframe.run.jobs import ImportScenes, PlannedScene, RunScenes, SceneResult
from goldframe.run.link import Job
from goldframe.run.process import Died, Worker

MAX_HANGS = 10  # an endless loop in a shared widget would cost the timeout for every frame
_FRAMES_FOR_A_WORKER = 100  # starting one costs about as much as drawing that many
_MOST_WORKERS = 4  # each imports the scenes, and its fit search learns every string anew

T = TypeVar("T")
Progress = Callable[[int, int], None]


def count_workers(selection: Selection, store: Store, is_caller_busy: bool = False) -> int:
    """The goldens tell how much there is to draw, long before the scenes can."""
    most = min(_count_processors() - is_caller_busy, _MOST_WORKERS)
    if most <= 1 or selection.patterns:
        return 1
    frames = sum(map(selection.has, store.pictures))
    return max(1, min(most, frames // _FRAMES_FOR_A_WORKER))


def _count_processors() -> int:
    """Those that this process may use, where the system tells."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


class WorkerPool:
    """Gives one result for each scene that a job selects, whatever happens to it.

    Each worker has a stretch of scenes in a row, so that it meets few languages and screens, and
    the fit search learns of each once. What is found does not depend on how many they are.
    """

    def __init__(self, server: ForkServer, size: int, config: Config | None = None) -> None:
        self._workers = [Worker(server, config) for _ in range(size)]
        self._jobs: dict[Worker, RunScenes] = {}

    def __enter__(self) -> Self:
        with ExitStack() as started:
            for worker in self._workers:
                started.enter_context(worker)
            self._running = started.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._running.close()

    def prepare(self, prelude: ImportScenes | Job) -> None:
        """Has each worker do something before its scenes."""
        for worker in self._workers:
            worker.prepare(prelude)

    def begin(self, job: RunScenes) -> None:
        for share, worker in enumerate(self._workers):
            self._jobs[worker] = job._replace(share=share, shares=len(self._workers))
            worker.begin(self._jobs[worker])

    @cached_property
    def _plans(self) -> dict[Worker, list[PlannedScene]]:
        return {worker: _receive_plan(worker, job) for worker, job in self._jobs.items()}

    @cached_property
    def scenes(self) -> list[FrameId]:
        """By language, and then in the order of their definitions."""
        return [planned.scene for plan in self._plans.values() for planned in plan]

    @cached_property
    def scenes_in_turns(self) -> list[FrameId]:
        """In the order of their results, which come from each worker in turn."""
        return [planned.scene for planned in _in_turns(self._plans.values())]

    def results(self, progress: Progress | None = None) -> Iterator[SceneResult]:
        shares = (
            map(_Share(worker, self._jobs[worker], plan).result_of, range(len(plan)))
            for worker, plan in self._plans.items()
        )
        for done, result in enumerate(_in_turns(shares)):
            if progress:
                progress(done, len(self.scenes))
            yield result


def _in_turns(shares: Iterable[Iterable[T]]) -> Iterator[T]:
    return filter(None, chain.from_iterable(zip_longest(*shares)))


class _Share:
    """One worker's scenes. A scene is blamed for a death only if it also dies in a new process."""

    def __init__(self, worker: Worker, job: RunScenes, plan: list[PlannedScene]) -> None:
        self._worker = worker
        self._job = job
        self._plan = plan
        self._hangs = 0
        self._first = 0  # of the scenes that this process has run
        self._suspects: list[PlannedScene] = []  # those of them that left something running

    def result_of(self, index: int) -> SceneResult:
        planned = self._plan[index]
        if self._hangs == MAX_HANGS:
            return _failed(
                planned, Died(Kind.HANG, f"not run, since {MAX_HANGS} scenes hung", None)
            )
        try:
            return self._receive(index)
        except CannotRun as error:
            if index == self._first:
                raise
            death = Died(Kind.CRASH, f"could not go on: {error}", None)
        except Died as died:
            death = died
        # Waiting for a hang twice is too slow to do on no suspicion.
        if index == self._first or (death.timed_out and not self._suspects):
            return self._blame(planned, death)
        return self._try_again(index, death)

    def _try_again(self, index: int, death: Died) -> SceneResult:
        unexplained = self._unexplained(index, death)
        self._worker.finish()
        try:
            result = self._receive(index)
        except Died as again:
            return self._blame(self._plan[index], again)
        return result._replace(failure=result.failure or unexplained)

    def _receive(self, index: int) -> SceneResult:
        worker = self._worker
        if not worker.running:
            self._first, self._suspects = index, []
            worker.begin(self._job._replace(start=index))
            if _receive_plan(worker, self._job) != self._plan:
                raise CannotRun("the scenes changed during the run; run it again")
        result = worker.receive(SceneResult)
        if worker.left_running:
            self._suspects.append(self._plan[index])
        if result.failure and result.failure.message.startswith("MemoryError"):
            worker.finish()  # what it leaked would fail the next scene too
        return result

    def _blame(self, planned: PlannedScene, death: Died) -> SceneResult:
        self._hangs += death.timed_out
        return _failed(planned, death)

    def _unexplained(self, index: int, death: Died) -> Finding:
        during = f"during {self._plan[index].scene}, which runs well in a new one"
        if len(self._suspects) == 1:
            [(scene, (file, line))] = self._suspects
            cause = f"left a thread or a child running, and the process failed later, {during}"
            return Finding(death.kind, f"{cause}: {death.message}", scene, file=file, line=line)
        earlier = self._suspects or self._plan[self._first : index]
        span = " to ".join(dict.fromkeys(str(earlier[at].scene) for at in (0, -1)))
        cause = (
            f"the process failed {during}, so the scene at fault is unknown; look in {span}"
            " for a thread, a timer or a stray write"
        )
        folder = self._job.device.config.scenes.folder
        return Finding(death.kind, f"{cause}: {death.message}", file=folder)


def _receive_plan(worker: Worker, job: RunScenes) -> list[PlannedScene]:
    try:
        return worker.receive(list)
    except Died as death:
        file, line = death.place or (job.device.config.scenes.folder, None)
        raise CannotRun.at(file, line, f"while the scenes were imported: {death.message}") from None


def _failed(planned: PlannedScene, death: Died) -> SceneResult:
    file, line = death.place or planned.place
    failure = Finding(death.kind, death.message, planned.scene, file=file, line=line)
    failure = failure._replace(undefined=death.undefined, unmapped=death.unmapped)
    return SceneResult(planned.scene, [], [], [], [], failure)

"""The parent's side of a run: takes from a worker, which is replaced when a scene kills it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, zip_longest
from typing import TypeVar

from goldframe.errors import CannotRun
from goldframe.findings import Finding, Kind
from goldframe.identity import FrameId
from goldframe.scenes.jobs import Shooting
from goldframe.scenes.shots import Planned, Take
from goldframe.worker.process import Died, Worker

MAX_HANGS = 10  # an endless loop in a shared widget would cost the timeout for every frame

T = TypeVar("T")
Progress = Callable[[int, int], None]


class Takes:
    """One take for each scene that the job selects, whatever happens to it. Work begins at once.

    Workers share out whole languages, so what is found does not depend on how many they are. The
    takes of a language come in order, but between those of others.
    """

    def __init__(
        self, workers: Sequence[Worker], job: Shooting, progress: Progress | None = None
    ) -> None:
        langs = tuple(filter(job.selection.takes_lang, job.target.languages))
        self._progress = progress
        self._jobs = {
            worker: job._replace(selection=job.selection._replace(langs=langs[n :: len(workers)]))
            for n, worker in enumerate(workers[: len(langs)])
        }
        for worker, share in self._jobs.items():
            worker.begin(share)

    @cached_property
    def _plans(self) -> dict[Worker, list[Planned]]:
        return {worker: _hear_plan(worker, job) for worker, job in self._jobs.items()}

    @cached_property
    def scenes(self) -> list[FrameId]:
        """In the order of their takes."""
        return [planned.scene for planned in _in_turns(self._plans.values())]

    def __iter__(self) -> Iterator[Take]:
        shares = (_takes(worker, self._jobs[worker], plan) for worker, plan in self._plans.items())
        for done, take in enumerate(_in_turns(shares)):
            if self._progress:
                self._progress(done, len(self.scenes))
            yield take


def _in_turns(shares: Iterable[Iterable[T]]) -> Iterator[T]:
    return filter(None, chain.from_iterable(zip_longest(*shares)))


def _takes(worker: Worker, job: Shooting, plan: list[Planned]) -> Iterator[Take]:
    share = _Share(worker, job, plan)
    return map(share.take, range(len(plan)))


class _Share:
    """One worker's scenes. A scene is blamed for a death only if it also dies in a new process."""

    def __init__(self, worker: Worker, job: Shooting, plan: list[Planned]) -> None:
        self._worker = worker
        self._job = job
        self._plan = plan
        self._hangs = 0
        self._first = 0  # of the scenes that this process has run
        self._suspects: list[Planned] = []  # those of them that left something running

    def take(self, index: int) -> Take:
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
        if index == self._first or (death.kind is Kind.HANG and not self._suspects):
            return self._blame(planned, death)
        return self._try_again(index, death)

    def _try_again(self, index: int, death: Died) -> Take:
        unexplained = self._unexplained(index, death)
        self._worker.finish()
        try:
            take = self._receive(index)
        except Died as again:
            return self._blame(self._plan[index], again)
        return take._replace(failure=take.failure or unexplained)

    def _receive(self, index: int) -> Take:
        worker = self._worker
        if not worker.running:
            self._first, self._suspects = index, []
            worker.begin(self._job._replace(start=index))
            if _hear_plan(worker, self._job) != self._plan:
                raise CannotRun("the scenes changed during the run; run it again")
        take = worker.receive(Take)
        if worker.left_running:
            self._suspects.append(self._plan[index])
        if take.failure and take.failure.message.startswith("MemoryError"):
            worker.finish()  # what it leaked would fail the next scene too
        return take

    def _blame(self, planned: Planned, death: Died) -> Take:
        self._hangs += death.kind is Kind.HANG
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
        folder = self._job.target.config.scenes.folder
        return Finding(death.kind, f"{cause}: {death.message}", file=folder)


def _hear_plan(worker: Worker, job: Shooting) -> list[Planned]:
    try:
        return worker.receive(list)
    except Died as death:
        file, line = death.place or (job.target.config.scenes.folder, None)
        raise CannotRun.at(file, line, f"while the scenes were imported: {death.message}") from None


def _failed(planned: Planned, death: Died) -> Take:
    file, line = death.place or planned.place
    failure = Finding(death.kind, death.message, planned.scene, file=file, line=line)
    return Take(planned.scene, [], [], [], failure)

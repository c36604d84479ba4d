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
    hangs = 0
    for index, planned in enumerate(plan):
        if hangs == MAX_HANGS:
            yield _failed(planned, Died(Kind.HANG, f"not run, since {hangs} scenes hung", None))
            continue
        if not worker.running:
            worker.begin(job._replace(start=index))
            if _hear_plan(worker, job) != plan:
                raise CannotRun("the scenes changed during the run; run it again")
        try:
            yield worker.receive(Take)
        except Died as death:
            hangs += death.kind is Kind.HANG
            yield _failed(planned, death)


def _hear_plan(worker: Worker, job: Shooting) -> list[Planned]:
    try:
        return worker.receive(list)
    except Died as death:
        file, line = death.place or (job.target.config.scenes.folder, None)
        raise CannotRun.at(file, line, f"while the scenes were imported: {death.message}") from None


def _failed(planned: Planned, death: Died) -> Take:
    file, line = death.place or planned.place
    failure = Finding(death.kind, death.message, planned.scene, file=file, line=line)
    return Take(planned.scene, [], [], [], {}, failure)

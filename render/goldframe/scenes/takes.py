"""The parent's side of a run: takes from a worker, which is replaced when a scene kills it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, zip_longest

from goldframe.errors import CannotRun
from goldframe.findings import Finding, Kind
from goldframe.scenes.jobs import Shooting
from goldframe.scenes.shots import Planned, Take
from goldframe.worker.process import Died, Worker

MAX_HANGS = 10  # an endless loop in a shared widget would cost the timeout for every frame

Progress = Callable[[int, int], None]


def takes(
    workers: Sequence[Worker], job: Shooting, progress: Progress | None = None
) -> Iterator[Take]:
    """One take for each scene that the job selects, whatever happens to it. Work begins at once.

    Workers share out whole languages, so what is found does not depend on how many they are. The
    takes of a language come in order, but between those of others.
    """
    langs = tuple(filter(job.selection.takes_lang, job.target.languages))
    shares = [job.selection._replace(langs=langs[n :: len(workers)]) for n in range(len(workers))]
    jobs = {w: job._replace(selection=s) for w, s in zip(workers, shares, strict=True) if s.langs}
    for worker, share in jobs.items():
        worker.begin(share)
    return _in_turns(jobs, progress)


def _in_turns(jobs: dict[Worker, Shooting], progress: Progress | None) -> Iterator[Take]:
    plans = {worker: _hear_plan(worker, job) for worker, job in jobs.items()}
    turns = zip_longest(*(_takes(worker, jobs[worker], plan) for worker, plan in plans.items()))
    for done, take in enumerate(filter(None, chain.from_iterable(turns))):
        if progress:
            progress(done, sum(map(len, plans.values())))
        yield take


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

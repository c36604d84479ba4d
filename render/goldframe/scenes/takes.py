"""The parent's side of a run: takes from a worker, which is replaced when a scene kills it."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from goldframe.errors import CannotRun
from goldframe.findings import Finding, Kind
from goldframe.scenes.shoot import Shooting
from goldframe.scenes.shots import Planned, Take
from goldframe.worker.process import Died, Worker

MAX_HANGS = 10  # an endless loop in a shared widget would cost the timeout for every frame

Progress = Callable[[int, int], None]


def takes(worker: Worker, job: Shooting, progress: Progress | None = None) -> Iterator[Take]:
    """One take for each scene that the job selects, whatever happens to it."""
    plan = _begin(worker, job)
    hangs = 0
    for index, planned in enumerate(plan):
        if progress:
            progress(index, len(plan))
        if hangs == MAX_HANGS:
            yield _failed(planned, Died(Kind.HANG, f"not run, since {hangs} scenes hung", None))
            continue
        if not worker.running and _begin(worker, job._replace(start=index)) != plan:
            raise CannotRun("the scenes changed during the run; run it again")
        try:
            yield worker.receive(Take)
        except Died as death:
            hangs += death.kind is Kind.HANG
            yield _failed(planned, death)
    worker.finish()


def _begin(worker: Worker, job: Shooting) -> list[Planned]:
    worker.begin(job)
    try:
        return worker.receive(list)
    except Died as death:
        file, line = death.place or (job.target.config.scenes.folder, None)
        raise CannotRun.at(file, line, f"while the scenes were imported: {death.message}") from None


def _failed(planned: Planned, death: Died) -> Take:
    file, line = death.place or planned.place
    failure = Finding(death.kind, death.message, planned.scene, file=file, line=line)
    return Take(planned.scene, [], [], [], failure)

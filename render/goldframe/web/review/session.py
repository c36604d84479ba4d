"""One run under review: what may be accepted, and what has been."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import partial
from http import HTTPStatus
from pathlib import Path
from typing import NamedTuple

from goldframe.codegen.checked_in import write_tables
from goldframe.config.read import read_config
from goldframe.goldens.spool import Spooled
from goldframe.goldens.store import Folder
from goldframe.model.files import CaseTwin, locked, write_atomically
from goldframe.model.frame_id import Selection
from goldframe.output.lines import line_of
from goldframe.run.pool import Progress
from goldframe.run.run import Options, run
from goldframe.run.update import (
    blocked_writes,
    kept_orphans,
    refuse_case_twins,
    refused_frames,
    remove_orphan,
    writers_of,
)
from goldframe.web.report.page import TABLES, report_page
from goldframe.web.report.results import with_groups
from goldframe.web.review.sources import Sources
from goldframe.web.server import Refused

ACCEPTED, REJECTED = "accepted", "rejected"

Contents = dict[Path, Spooled | None]


class _Proposal(NamedTuple):
    write: Callable[[], object]
    before: Contents  # the files that it would write, as they were when it was shown
    objection: str | None = None


class ReviewSession:
    def __init__(self, root: Path, selection: Selection, progress: Progress | None = None) -> None:
        config = read_config(root)
        self.run = os.urandom(8).hex()
        self.decisions: dict[str, str] = {}
        self._sources = Sources(config)
        with self._sources.following():
            self.result = run(config, selection, Folder(config), Options(progress=progress))
        self.result = with_groups(self.result)
        self._proposals = self._propose()
        self._on_disk = {id_: proposal.before for id_, proposal in self._proposals.items()}

    @property
    def is_current(self) -> bool:
        return self._sources.are_current() and self._untouched([*self._on_disk])

    def page(self) -> str:
        return report_page(self.result, {"run": self.run, "decisions": self.decisions})

    def accept(self, ids: list[str]) -> None:
        """Writes the frames that were shown, not ones drawn anew. It is all of them or none."""
        with locked(self.result.config.work / "update.lock"):
            self._require_untouched(ids)
            if not self._sources.are_current():
                raise _refusal("The sources have changed since these frames were drawn")
            if objection := next(filter(None, (self._proposals[i].objection for i in ids)), None):
                raise _refusal(objection)
            for id_ in self._removals_first(ids, set(self.result.orphans)):
                self._settle(id_, ACCEPTED, self._proposals[id_].write)

    def reject(self, ids: list[str]) -> None:
        """Takes back an acceptance, so that a slip of the finger loses nothing."""
        with locked(self.result.config.work / "update.lock"):
            self._require_untouched(ids)
            new = {id_ for id_ in ids if not any(self._proposals[id_].before.values())}
            for id_ in self._removals_first(ids, new):
                self._settle(id_, REJECTED, partial(_restore, self._proposals[id_].before))

    def _removals_first(self, ids: list[str], removals: set[str]) -> list[str]:
        """A renamed golden may be the same file where names ignore case."""
        removed = [id_ for id_ in ids if id_ in removals]
        written = [id_ for id_ in ids if id_ not in removals]
        try:
            refuse_case_twins(self.result, (id_ for id_ in written if id_ != TABLES), removed)
        except CaseTwin as error:
            raise _refusal(str(error)) from None
        return removed + written

    def _settle(self, id_: str, decision: str, write: Callable[[], object]) -> None:
        if (decision == ACCEPTED) != (self.decisions.get(id_) == ACCEPTED):
            write()
            self._on_disk[id_] = self._contents(*self._on_disk[id_])
        self.decisions[id_] = decision

    def _contents(self, *paths: Path) -> Contents:
        spool = self.result.spool
        return {path: spool.put(path.read_bytes()) if path.is_file() else None for path in paths}

    def _untouched(self, ids: list[str]) -> bool:
        return all(self._contents(*self._on_disk[id_]) == self._on_disk[id_] for id_ in ids)

    def _require_untouched(self, ids: list[str]) -> None:
        if not all(isinstance(id_, str) and id_ in self._proposals for id_ in ids):
            raise Refused(HTTPStatus.BAD_REQUEST, "this review has no such frame")
        if not self._untouched(ids):
            raise _refusal("A golden has changed on disk since it was shown")

    def _propose(self) -> dict[str, _Proposal]:
        result, config = self.result, self.result.config
        goldens, refused = config.root / config.goldens, refused_frames(result)
        writers: dict[str, Callable[[], object]] = {
            **writers_of(result),
            **{name: partial(remove_orphan, config, name) for name in result.orphans},
        }
        objections = {frame.png: line_of(finding) for frame, finding in refused.items()}
        for name, finding in (kept_orphans(result) | blocked_writes(result)).items():
            objections[name] = line_of(finding)
        proposals = {
            name: _Proposal(write, self._contents(goldens / name), objections.get(name))
            for name, write in writers.items()
        }
        if config.tables:
            folder = config.root / config.tables
            tables = self._contents(*(folder / name for name in result.tables.device))
            proposals[TABLES] = _Proposal(partial(write_tables, config, result.tables), tables)
        return proposals


def _refusal(cause: str) -> Refused:
    return Refused(HTTPStatus.CONFLICT, f"{cause}. Nothing was written.")


def _restore(before: Contents) -> None:
    for path, data in before.items():
        if data is None:
            path.unlink(missing_ok=True)
        else:
            write_atomically(path, data.read(), follow_link=False)

"""One run under review: what may be accepted, and what has been decided."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from pathlib import Path
from typing import NamedTuple

from goldframe.codegen.checked_in import write_tables
from goldframe.config.inputs import golden_files
from goldframe.config.model import Config
from goldframe.config.read import read_config
from goldframe.goldens.store import Folder
from goldframe.model.digests import signature_of
from goldframe.model.files import CaseTwin, locked
from goldframe.model.frame_id import Selection
from goldframe.output.lines import line_of
from goldframe.run.moving import move_goldens, remove_golden
from goldframe.run.pool import Progress
from goldframe.run.rejections import TABLES, Marks, Rejections, changes_of
from goldframe.run.run import Options, run
from goldframe.run.update import (
    blocked_writes,
    kept_orphans,
    refuse_case_twins,
    refused_frames,
    writers_of,
)
from goldframe.web.report.results import with_groups
from goldframe.web.review.contents import ABSENT, Contents, read_contents, restore
from goldframe.web.review.sources import Sources
from goldframe.web.server import Refused

ACCEPTED, REJECTED = "accepted", "rejected"


class Step(NamedTuple):
    """One decision, with what it takes to undo it."""

    run: str
    decision: str
    ids: list[str]
    before: Contents
    after: Contents
    rejections: dict[str, Marks]  # of its ids, as they were before


class ReviewSession:
    """`steps` are those of earlier runs, which it carries on."""

    def __init__(
        self,
        root: Path,
        selection: Selection,
        progress: Progress | None = None,
        steps: Iterable[Step] = (),
    ) -> None:
        config = read_config(root)
        self.moved = move_goldens(config)
        self.run = os.urandom(8).hex()
        self.steps = list(steps)
        self._rejections = Rejections(config)
        self._sources = Sources(config, selection.variants)
        self._stamps = _stamps_of_goldens(config)
        with self._sources.following():
            result = run(config, selection, Folder(config), Options(progress=progress))
        self.result = result
        self.changes = changes_of(result)
        self._shown = {id_: self._read(self._paths_of(id_)) for id_ in self.changes}
        self._on_disk = self._as_shown(self.changes)
        self._writers = self._find_writers()
        self.objections = self._find_objections()
        self.result = with_groups(result)

    @property
    def is_current(self) -> bool:
        stamps = _stamps_of_goldens(self.result.config)
        changed = {path for path, _ in stamps.items() ^ self._stamps.items()}
        return (
            changed <= self._on_disk.keys()
            and self._read(self._on_disk) == self._on_disk
            and self._sources.are_current()
        )

    @property
    def decisions(self) -> dict[str, str]:
        """The rejections include those of earlier reviews."""
        own = {id_: s.decision for s in self.steps if s.run == self.run for id_ in s.ids}
        rejected = self._rejections.among(self.changes, self.result.selection)
        accepted = {id_: ACCEPTED for id_, decision in own.items() if decision == ACCEPTED}
        return dict.fromkeys(rejected, REJECTED) | accepted

    def accept(self, ids: list[str]) -> None:
        """Writes the frames that were shown, not ones drawn anew. It is all of them or none."""
        with locked(self.result.config.work / "update.lock"):
            self._require_untouched(ids)
            if not self._sources.are_current():
                raise refusal("The sources have changed since these frames were drawn")
            if objection := next(filter(None, map(self.objections.get, ids)), None):
                raise refusal(objection)
            decisions, orphans = self.decisions, set(self.result.orphans)
            new = [id_ for id_ in dict.fromkeys(ids) if decisions.get(id_) != ACCEPTED]
            removed = [id_ for id_ in new if id_ in orphans]
            written = [id_ for id_ in new if id_ not in orphans]
            self._refuse_case_twins(written, removed)
            # A renamed golden may be the same file where names ignore case.
            self._take_step(ACCEPTED, new, [self._writers[id_] for id_ in removed + written])

    def reject(self, ids: list[str]) -> None:
        """It takes back an acceptance too."""
        with locked(self.result.config.work / "update.lock"):
            self._require_untouched(ids)
            removed = {id_ for id_ in ids if set(self._shown[id_].values()) == {ABSENT}}
            self._refuse_case_twins([id_ for id_ in ids if id_ not in removed], removed)
            decisions = self.decisions
            new = [id_ for id_ in dict.fromkeys(ids) if decisions.get(id_) != REJECTED]
            self._take_step(REJECTED, new, [partial(self._restore, self._as_shown(new))])

    def undo(self) -> None:
        with locked(self.result.config.work / "update.lock"):
            if not self.steps:
                raise refusal("There is nothing to undo")
            step = self.steps[-1]
            if self._read(step.after) != step.after:
                raise refusal("A golden has changed on disk since that decision")
            self._restore(step.before)
            self._rejections.change(step.rejections)
            if self.steps.pop().run == self.run:
                self._on_disk |= step.before

    def _take_step(self, decision: str, ids: list[str], writes: list[Callable[[], object]]) -> None:
        if not ids:
            return
        before, stored = self._read(self._as_shown(ids)), self._rejections.read()
        marks = {id_: self.changes[id_] if decision == REJECTED else [] for id_ in ids}
        try:
            for write in writes:
                write()
            self._rejections.change(marks)
        except BaseException:
            self._restore(before)
            raise
        after = self._read(before)
        self._on_disk |= after
        rejections = {id_: stored.get(id_, []) for id_ in ids}
        self.steps.append(Step(self.run, decision, ids, before, after, rejections))

    def _refuse_case_twins(self, written: list[str], removed: Iterable[str]) -> None:
        try:
            refuse_case_twins(self.result, (id_ for id_ in written if id_ != TABLES), [*removed])
        except CaseTwin as error:
            raise refusal(str(error)) from None

    def _require_untouched(self, ids: list[str]) -> None:
        if not all(isinstance(id_, str) and id_ in self.changes for id_ in ids):
            raise Refused(HTTPStatus.BAD_REQUEST, "this review has no such frame")
        now = self._read(self._as_shown(ids))
        if any(file != self._on_disk[path] for path, file in now.items()):
            raise refusal("A golden has changed on disk since it was shown")

    def _as_shown(self, ids: Iterable[str]) -> Contents:
        return {path: file for id_ in ids for path, file in self._shown[id_].items()}

    def _read(self, paths: Iterable[Path]) -> Contents:
        return read_contents(paths, self.result.spool)

    def _restore(self, contents: Contents) -> None:
        restore(contents, self.result.spool)

    def _paths_of(self, id_: str) -> list[Path]:
        """A table is written through its link, unlike a golden."""
        config = self.result.config
        if id_ != TABLES:
            return [config.root / config.goldens / id_]
        names = (f"{config.tables}/{name}" for name in self.result.tables.device)
        return [(config.root / name).resolve() for name in names]

    def _find_writers(self) -> dict[str, Callable[[], object]]:
        result, config = self.result, self.result.config
        return {
            **writers_of(result),
            **{name: partial(remove_golden, config, name) for name in result.orphans},
            TABLES: partial(write_tables, config, result.tables),
        }

    def _find_objections(self) -> dict[str, str]:
        """For each change that must not be accepted, why."""
        found = {frame.png: finding for frame, finding in refused_frames(self.result).items()}
        found |= kept_orphans(self.result) | blocked_writes(self.result)
        return {id_: line_of(finding) for id_, finding in found.items()}


def refusal(cause: str) -> Refused:
    return Refused(HTTPStatus.CONFLICT, f"{cause}. Nothing was written.")


def _stamps_of_goldens(config: Config) -> dict[Path, str]:
    stamps = {}
    for name in golden_files(config):
        with suppress(OSError):
            stamps[config.root / name] = signature_of((config.root / name).stat())
    return stamps

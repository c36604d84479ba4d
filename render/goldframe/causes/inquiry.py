"""Looks for a commit that draws the goldens, and for the edits since that changed each frame."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from goldframe.build import journal
from goldframe.build.inputs import Inputs
from goldframe.causes.base import Tree, Versions
from goldframe.causes.budget import Budget
from goldframe.causes.diffs import ADDED, Diff, Piece
from goldframe.causes.history import earlier_commits
from goldframe.causes.hunks import describe
from goldframe.causes.inputs import SuiteInputs, suite_inputs
from goldframe.causes.scratch import ScratchCopy
from goldframe.causes.search import Cause, find_causes
from goldframe.causes.texts import shown_in, text_changes
from goldframe.causes.trials import Drawing, Painter, Reference, Trials
from goldframe.goldens.git import Commit
from goldframe.goldens.repository import Git
from goldframe.model.frame_id import FrameId
from goldframe.run.fork_server import ForkServer
from goldframe.run.grouping import Changed, Edit
from goldframe.run.pool import Progress
from goldframe.run.result import RunResult

NOT_COMMITTED = "their goldens have changed since the last commit, which does not draw them"
NOT_DRAWN = "none of the commits that were tried draws their goldens"
NOT_IN_SHALLOW_CLONE = f"{NOT_DRAWN}; this is a shallow clone, so fetch more of its history"
NOT_REPEATED = "a copy with every edit does not draw them as this run did"
_USUAL_TRIALS = 8  # for the progress bar


class Explained(NamedTuple):
    changed: Changed
    edits: tuple[Edit, ...]
    is_complete: bool  # False if those edits alone are known to give other pixels


class Unexplained(NamedTuple):
    changed: Changed
    reason: str


class Inquiry:
    def __init__(
        self, result: RunResult, git: Git, server: ForkServer, budget: Budget, folder: Path
    ) -> None:
        """`git` is at the top of the repository, and `folder` is for scratch files."""
        self._result, self._git, self._folder = result, git, folder
        self._config = result.config
        self._painter = Painter(server, result.spool, budget.seconds_left)
        self._progress: Progress | None = None
        self._trials = 0
        self._left: dict[FrameId, Changed] = {}

    def answers(
        self, start: str, changed: list[Changed], progress: Progress | None
    ) -> Iterator[Explained | Unexplained]:
        """One for each frame, as soon as it is known, so that a later failure does not lose it."""
        self._left, self._progress = {each.frame: each for each in changed}, progress
        inputs = self._inputs()
        copy = ScratchCopy(self._config, inputs, self._folder / "copy")
        tried: list[list[Versions]] = [[]]  # with no edit, the base draws what this run did
        for commit in self._commits(start, inputs):
            tree = Tree(self._git, commit, inputs.files, self._folder)
            base = tree.base(self._config.root, self._tables())
            if base.changed not in tried:
                tried.append(base.changed)
                diff = Diff(self._git, base.changed, self._folder)
                yield from self._try(diff, Trials(self._painter, copy, base, diff, self._count))
            if commit == start and not isinstance(self._result.store, Commit):
                goldens = self._goldens()
                yield from self._give_up(
                    map(goldens.__getitem__, tree.modified(goldens)), NOT_COMMITTED
                )
            if not self._left:
                return
        reason = NOT_IN_SHALLOW_CLONE if self._git.is_shallow() else NOT_DRAWN
        yield from self._give_up(self._left, reason)

    def _inputs(self) -> SuiteInputs:
        """An ordinary run keeps no journal, so the changed scenes are run again with one."""
        noted: list[Inputs] = []
        with journal.keep(self._folder, noted):
            for _ in self._painter.results(self._config, self._left):
                pass
        return suite_inputs(self._config, noted, self._git.folder)

    def _commits(self, start: str, inputs: SuiteInputs) -> Iterator[str]:
        yield start
        goldens = [*self._goldens()]
        folders = {path.parent for path in (*inputs.files, *goldens)}
        yield from earlier_commits(self._git, start, folders, goldens)

    def _goldens(self) -> dict[Path, FrameId]:
        """Of the frames that are left."""
        folder = (self._config.root / self._config.goldens).resolve()
        return {folder / frame.png: frame for frame in self._left}

    def _tables(self) -> set[Path]:
        """A build makes its own, so the checked-in ones change no frame."""
        config, names = self._config, self._result.tables.device
        return {(config.root / config.tables / n).resolve() for n in names if config.tables}

    def _try(self, diff: Diff, trials: Trials) -> Iterator[Explained | Unexplained]:
        """A base that does not build may lack a file that nobody has committed."""
        fixed = frozenset[Piece]()
        reference = trials.reference(fixed, self._left)
        added = frozenset(piece for piece in diff.pieces if piece.event == ADDED)
        if added and not reference.drawing:
            fixed, reference = added, trials.reference(added, self._left)
        drawn = reference.drawing
        right = {f: each for f, each in self._left.items() if drawn.get(f) == each.golden}
        if not right:
            return
        today = trials.reference(frozenset(diff.pieces), right).drawing
        frames = {f: each for f, each in right.items() if today.get(f) == each.mismatch.actual}
        yield from self._give_up((frame for frame in right if frame not in frames), NOT_REPEATED)
        pieces = tuple(piece for piece in diff.pieces if piece not in fixed)
        if not (frames and pieces):
            return
        known = {frozenset(): drawn, frozenset(pieces): today}

        def draw(applied: frozenset[Piece]) -> Drawing | None:
            if applied in known:
                return {frame: known[applied][frame] for frame in frames}
            return trials.draw(fixed | applied, frames)

        causes = find_causes(pieces, draw)
        for frame in frames:
            yield self._explain(self._left.pop(frame), causes, diff, reference)

    def _explain(
        self, changed: Changed, causes: list[Cause], diff: Diff, reference: Reference
    ) -> Explained:
        frame, mismatch = changed.frame, changed.mismatch
        own = sorted((cause for cause in causes if frame in cause.effects), key=lambda c: c.block)
        blocks = [cause.block for cause in own]
        edits, steps = [], []
        for cause in own:
            effect, step = cause.effects[frame]
            needs = [need for need in cause.needs if need not in blocks]
            edits.append(Edit(describe(self._config, diff, [cause.block, *needs]), effect))
            steps.append(tuple(side.get(frame, changed.golden) for side in step))
        after = shown_in(mismatch.picture().log)
        changed = changed._replace(
            texts=text_changes(reference.texts[frame], after, changed.change.bounds),
            steps=tuple((before, after) for before, after in steps) if own[1:] else (),
        )
        is_complete = bool(own[1:]) or own[0].alone.get(frame) == mismatch.actual
        return Explained(changed, tuple(edits), is_complete)

    def _give_up(self, frames: Iterable[FrameId], reason: str) -> list[Unexplained]:
        return [Unexplained(self._left.pop(frame), reason) for frame in list(frames)]

    def _count(self) -> None:
        """How many trials it will take is not known, so the bar's end keeps ahead."""
        if self._progress:
            self._progress(self._trials, self._trials + _USUAL_TRIALS)
        self._trials += 1

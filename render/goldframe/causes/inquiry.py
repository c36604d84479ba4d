"""Goes through the commits that may draw the goldens, until each changed frame has its answer."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path

from goldframe.build import journal
from goldframe.build.inputs import Inputs
from goldframe.causes.attribution import Answer, Attribution, Unexplained
from goldframe.causes.base import Tree, Versions
from goldframe.causes.budget import Budget
from goldframe.causes.diffs import Diff
from goldframe.causes.history import earlier_commits
from goldframe.causes.trials import Painter, Trials
from goldframe.goldens.git import Commit
from goldframe.goldens.repository import Git
from goldframe.model.frame_id import FrameId
from goldframe.run.fork_server import ForkServer
from goldframe.run.grouping import Changed
from goldframe.run.pool import Progress
from goldframe.run.result import RunResult
from goldframe.run.scratch import ScratchCopy
from goldframe.run.suite_inputs import SuiteInputs, suite_inputs

NOT_COMMITTED = (
    "their goldens have changed since the last commit, and no part of today's edits draws them"
)
NOT_DRAWN = "none of the commits that were tried draws their goldens"
NOT_IN_SHALLOW_CLONE = f"{NOT_DRAWN}; this is a shallow clone, so fetch more of its history"
_USUAL_TRIALS = 8  # for the progress bar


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
    ) -> Iterator[Answer]:
        """One for each frame, as soon as it is known, so that a later failure does not lose it."""
        self._left, self._progress = {each.frame: each for each in changed}, progress
        inputs = self._inputs()
        copy = ScratchCopy(self._config, inputs, self._folder / "copy")
        tried: list[list[Versions]] = [[]]  # with no edit, the base draws what this run did
        is_against = isinstance(self._result.store, Commit)
        for commit in self._commits(start, inputs):
            tree = Tree(self._git, commit, inputs.files, self._folder)
            base = tree.base(self._config.root, self._tables())
            goldens = self._goldens() if commit == start and not is_against else {}
            rewritten = [goldens[path] for path in tree.modified(goldens)]
            if base.changed not in tried:
                tried.append(base.changed)
                diff = Diff(self._git, base.changed, self._folder)
                trials = Trials(self._painter, copy, base, diff, self._count)
                new = [frame for path, frame in goldens.items() if not tree.has(path)]
                attribution = Attribution(self._config, diff, trials, self._left)
                for answer in attribution.answers([*rewritten, *new]):
                    del self._left[answer.changed.frame]
                    yield answer
            yield from self._give_up(filter(self._left.get, rewritten), NOT_COMMITTED)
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

    def _give_up(self, frames: Iterable[FrameId], reason: str) -> list[Unexplained]:
        return [Unexplained(self._left.pop(frame), reason) for frame in list(frames)]

    def _count(self) -> None:
        """How many trials it will take is not known, so the bar's end keeps ahead."""
        if self._progress:
            self._progress(self._trials, self._trials + _USUAL_TRIALS)
        self._trials += 1

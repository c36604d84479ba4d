"""The commits at which goldens may last have been right. Only a build can tell if they were."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from goldframe.goldens.repository import Git

_STEPS_BACK = (1, 2, 4, 8, 32, 128)
_ACCEPTANCES = 3
_MOST_COMMITS = 1000
_MOST_PATHS = 500  # on a command line


def earlier_commits(git: Git, start: str, folders: set[Path], goldens: list[Path]) -> list[str]:
    """Those before `start`, the latest first.

    They are the last few that wrote the goldens, and a sample of those since, since a later commit
    leaves fewer edits to try. First parents lead from a pull request's merge to its target.
    """
    outermost = [folder for folder in folders if folders.isdisjoint(folder.parents)]
    accepted = _commits(git, start, goldens, _ACCEPTANCES)
    commits = _commits(git, start, outermost, _MOST_COMMITS)
    if accepted and accepted[-1] in commits:
        del commits[commits.index(accepted[-1]) + 1 :]
    sample = [each for back, each in enumerate(commits) if back in _STEPS_BACK or each in accepted]
    return [each for each in dict.fromkeys([*sample, *accepted]) if each != start]


def _commits(git: Git, start: str, paths: Iterable[Path], most: int) -> list[str]:
    inside = [str(path) for path in paths if path.is_relative_to(git.folder)][:_MOST_PATHS]
    options = "--first-parent", f"--max-count={most}"
    return git.line("--literal-pathspecs", "rev-list", *options, start, "--", *inside).split()

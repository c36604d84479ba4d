"""Sorts a result's changed frames into groups: by their edits, or else by how they look."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from contextlib import nullcontext
from pathlib import Path
from subprocess import TimeoutExpired

import click

from goldframe.causes.attribution import Answer, Explained, Unexplained
from goldframe.causes.budget import Budget, OutOfTime
from goldframe.causes.hunks import title_of
from goldframe.causes.inquiry import Inquiry
from goldframe.causes.likeness import by_likeness
from goldframe.config.model import FILE_NAME
from goldframe.goldens.git import Commit
from goldframe.goldens.repository import Git, GitFailed
from goldframe.model.digests import digest_of
from goldframe.model.errors import CannotRun
from goldframe.model.frame_id import FrameId
from goldframe.output.progress import progress_bar
from goldframe.run.fork_server import ForkServer
from goldframe.run.grouping import Changed, Edit, Group
from goldframe.run.result import RunResult
from goldframe.run.scratch import scratch_folder

_ID_LENGTH = 12
_UNKNOWN = (
    "The edits that changed these frames are not known, since {}. The frames are grouped by their"
    " draw logs and pixels, so one group may hold more than one change."
)
_COMES_BUILT = "a Flipper app comes built, and goldframe cannot build it without them"
_INCOMPLETE = "This edit alone gives other pixels, so further edits have a hand in these frames."


class _GivenUp(Exception):
    """With the reason."""


def group_changes(result: RunResult, server: ForkServer | None, why_not: str | None) -> RunResult:
    mismatches = result.mismatches.values()
    changed = [Changed(m, m.golden, m.change) for m in mismatches if m.golden and m.change]
    built = {each.config.variant for each in result.devices if each.config.flipper}
    answers: dict[FrameId, Answer] = {
        each.frame: Unexplained(each, _COMES_BUILT)
        for each in changed
        if each.frame.variant in built
    }
    if (left := [each for each in changed if each.frame not in answers]) and not why_not:
        try:
            for answer in _inquire(result, left, server):
                answers[answer.changed.frame] = answer
        except _GivenUp as error:
            why_not = str(error)
    every = [answers.get(each.frame) or Unexplained(each, why_not or "") for each in changed]
    groups = [
        *_by_edits(each for each in every if isinstance(each, Explained)),
        *_by_looks([each for each in every if isinstance(each, Unexplained)]),
    ]
    return result._replace(groups=tuple(sorted(groups, key=lambda group: -len(group.members))))


def _inquire(
    result: RunResult, changed: list[Changed], server: ForkServer | None
) -> Iterator[Answer]:
    """Whatever goes wrong here, the run's findings stand, and must still be shown."""
    config = result.config
    setting = f"groups.budget in {FILE_NAME}"
    if not config.budget:
        raise _GivenUp(f"{setting} is 0")
    budget = Budget(config.budget)
    try:
        git, start = _start(result, budget)
        with (
            nullcontext(server) if server else ForkServer(config) as server,
            scratch_folder(config) as folder,
            progress_bar("finding causes") as progress,
        ):
            inquiry = Inquiry(result, git, server, budget, folder)
            yield from inquiry.answers(start, changed, progress)
    except (OutOfTime, TimeoutExpired):
        late = f"finding them took more than {config.budget:g} s ({setting})"
        click.echo(
            f"goldframe: the edits behind some changes are not known, since {late}", err=True
        )
        raise _GivenUp(late) from None
    except (CannotRun, OSError) as error:
        raise _GivenUp(f"looking for them failed ({_first_line(error)})") from None


def _start(result: RunResult, budget: Budget) -> tuple[Git, str]:
    """Git at the top of the repository, and the latest commit that may draw the goldens."""
    root, store = result.config.root, result.store
    git = Git.in_folder(root)
    # A partial clone would otherwise fetch old files, and store them.
    git = Git(root, {**git.variables, "GIT_NO_LAZY_FETCH": "1"}, budget.seconds_left)
    try:
        top = Path(git.line("rev-parse", "--show-toplevel"))
    except GitFailed as error:
        raise _GivenUp(f"there is no git history ({_first_line(error)})") from None
    try:
        start = store.id if isinstance(store, Commit) else git.line("rev-parse", "--verify", "HEAD")
        git.run("rev-parse", "--verify", f"{start}:./{FILE_NAME}")
    except GitFailed:
        raise _GivenUp(f"git has no commit with this {FILE_NAME} to compare with") from None
    return git._replace(folder=top), start


def _first_line(error: Exception) -> str:
    return str(error).partition("\n")[0].removeprefix("fatal: ")


def _by_edits(explained: Iterable[Explained]) -> Iterator[Group]:
    alike: dict[tuple[tuple[Edit, ...], bool], list[Changed]] = {}
    for changed, edits, is_complete in explained:
        alike.setdefault((edits, is_complete), []).append(changed)
    for (edits, is_complete), members in alike.items():
        id_, title = _id_of(edits, is_complete), title_of(edits, members)
        note = "" if is_complete else _INCOMPLETE
        yield Group(id_, title, _ways(members), edits[0].hunks[0].place, edits, note)


def _by_looks(unexplained: list[Unexplained]) -> Iterator[Group]:
    for reason in dict.fromkeys(each.reason for each in unexplained):
        for alike in by_likeness(each.changed for each in unexplained if each.reason == reason):
            id_ = _id_of([str(member.frame) for member in alike.members])
            ways, note = _ways(alike.members), _UNKNOWN.format(reason)
            yield Group(id_, alike.description, ways, alike.culprit, note=note)


def _id_of(*parts: object) -> str:
    return digest_of(ascii(parts))[:_ID_LENGTH]


def _ways(members: Iterable[Changed]) -> list[list[Changed]]:
    """Of two that are as rare, one that changes a text comes first."""
    ways: dict[Hashable, list[Changed]] = {}
    for member in members:
        ways.setdefault((member.frame.variant, member.change.difference, member.texts), []).append(
            member
        )
    return sorted(ways.values(), key=lambda way: (len(way), not way[0].texts))

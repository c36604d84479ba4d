"""Measures whether groups keep two changes apart, with git and without.

Of two mutants, the first stands for a change that is wanted and the second for a mistake.
"""

from __future__ import annotations

import json
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import click

from goldframe.cli.examples import write_example
from goldframe.config.read import read_config
from goldframe.goldens.store import Folder
from goldframe.model.errors import CannotRun
from goldframe.model.frame_id import FrameId, Selection
from goldframe.run.fork_server import ForkServer
from goldframe.run.result import RunResult
from goldframe.run.run import Options, run
from goldframe.web.report.results import with_groups
from mutants import Mutant

MOST_GROUPS = 20
WAYS = {"with_git": None, "without_git": "git is left out"}  # with why no edits are looked for


class Score(NamedTuple):
    groups: int
    mixed: int  # groups with frames that the second mutant changed, and frames that it did not

    @property
    def passes(self) -> bool:
        return not self.mixed and self.groups <= MOST_GROUPS


class Pair(NamedTuple):
    mutants: tuple[Mutant, Mutant]
    scores: dict[str, Score]  # for each of WAYS


def measure_pairs(candidates: list[Mutant], wanted: int) -> list[Pair]:
    with (
        TemporaryDirectory() as scratch,
        ForkServer(read_config(_commit_jokeri(scratch))) as server,
    ):
        pairs = islice(_pairs(candidates, server), wanted)
        with click.progressbar(
            pairs, wanted, file=sys.stderr, hidden=not sys.stderr.isatty()
        ) as bar:
            return list(bar)


def tell_of_pairs(pairs: list[Pair], as_json: bool) -> None:
    figures = {
        way: {
            "passed": sum(pair.scores[way].passes for pair in pairs),
            "mixed": sum(pair.scores[way].mixed > 0 for pair in pairs),
            "too_many_groups": sum(pair.scores[way].groups > MOST_GROUPS for pair in pairs),
            "most_groups": max((pair.scores[way].groups for pair in pairs), default=0),
            "failed": [list(map(str, p.mutants)) for p in pairs if not p.scores[way].passes],
        }
        for way in WAYS
    }
    if as_json:
        click.echo(json.dumps({"pairs": len(pairs), **figures}))
        return
    for way, own in figures.items():
        click.echo(
            f"{way.replace('_', ' ')}: {own['passed']} of {len(pairs)} pairs pass; {own['mixed']}"
            f" have a mixed group, and {own['too_many_groups']} have over {MOST_GROUPS} groups"
        )


def _commit_jokeri(folder: str) -> Path:
    root = write_example("jokeri", Path(folder).resolve())
    config = root / "goldframe.toml"  # a mutant that loops for ever should not cost minutes
    config.write_bytes(config.read_bytes().replace(b"[scenes]", b"[scenes]\ntimeout = 2"))
    identity = "-c", "user.name=mutate", "-c", "user.email=mutate@example.invalid"
    for command in ("init -q", "add .", "commit -qm Jokeri --no-gpg-sign --no-verify"):
        subprocess.run(["git", *identity, *command.split()], cwd=root, check=True)
    return root


def _pairs(candidates: list[Mutant], server: ForkServer) -> Iterator[Pair]:
    """Mutants that change frames are paired in turn. Two that cannot run together are dropped."""
    if (unchanged := _check(server)) is None or unchanged.mismatches:
        raise click.UsageError("`goldframe check` must pass before anything is changed")
    changing = _changing(candidates, server)
    for (first, alone), (second, _) in zip(changing, changing, strict=False):
        if first.overlaps(second):
            continue
        with _applied(server.config.root, [first, second]):
            if both := _check(server):
                seconds = _differing(alone, both)
                scores = {
                    way: _score(with_groups(both, server, WAYS[way]), seconds) for way in WAYS
                }
                yield Pair((first, second), scores)


def _changing(candidates: list[Mutant], server: ForkServer) -> Iterator[tuple[Mutant, RunResult]]:
    for mutant in candidates:
        with _applied(server.config.root, [mutant]):
            result = _check(server)
        if result and result.mismatches:
            yield mutant, result


def _check(server: ForkServer) -> RunResult | None:
    """None if the game does not build, or a scene fails."""
    config = server.config
    try:
        result = run(config, Selection(), Folder(config), Options(worst_cases=False, server=server))
    except CannotRun:
        return None
    return None if result.failed else result


@contextmanager
def _applied(root: Path, mutants: Iterable[Mutant]) -> Iterator[None]:
    sources: dict[Path, str] = {}
    try:
        for mutant in sorted(mutants, reverse=True):  # so that each leaves the next in its place
            path = root / mutant.file
            sources.setdefault(path, source := path.read_text(encoding="utf-8"))
            path.write_text(mutant.applied_to(source), encoding="utf-8")
        yield
    finally:
        for path, source in sources.items():
            path.write_text(source, encoding="utf-8")


def _differing(alone: RunResult, both: RunResult) -> set[FrameId]:
    """The frames that would look otherwise without the second mutant."""
    before = {frame: mismatch.actual for frame, mismatch in alone.mismatches.items()}
    return {frame for frame, each in both.mismatches.items() if before.get(frame) != each.actual}


def _score(result: RunResult, seconds: set[FrameId]) -> Score:
    kinds = ({member.frame in seconds for member in group.members} for group in result.groups)
    return Score(len(result.groups), sum(len(own) > 1 for own in kinds))

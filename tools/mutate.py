"""Measures what the goldens would catch: makes small changes to Jokeri's drawing code, one at a
time in a scratch copy, and counts those that `goldframe check` fails. With --pairs it makes two at
a time, and counts the pairs that the groups keep apart. With --discovered the scenes are those
that `goldframe discover` finds, in place of Jokeri's own; with --mutants 0 as well, it only times
them and tells what they reach."""

from __future__ import annotations

import json
import os
import random
import re
import shutil
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from queue import Queue
from tempfile import TemporaryDirectory

import click

from goldframe.cli.examples import write_example
from mutant_pairs import measure_pairs, tell_of_pairs
from mutants import DRAWING_CODE, ROOT, Mutant, mutants_of

JUDGED = ("killed", "survived")  # the others crashed, or did not compile
OF_OWN_SCENES = re.compile(r'(?m)^( *"tests/scenes/.*|driver = .*|player = .*)\n')


def goldframe(copy: Path, *arguments: str) -> subprocess.CompletedProcess[bytes]:
    command = [sys.executable, "-m", "goldframe", *arguments]
    done = subprocess.run(command, cwd=copy, capture_output=True)
    if b"Traceback" in done.stderr:
        raise click.ClickException(done.stderr.decode())
    return done


def verdict_of(copy: Path, excused: set[str]) -> str:
    """`excused` are the kinds of finding that the suite has before anything is changed."""
    done = goldframe(copy, "check", "--json")
    if done.returncode == 2:
        return "invalid"
    kinds = {finding["kind"] for finding in json.loads(done.stdout)["findings"]} - excused
    return "crashed" if kinds & {"crash", "hang"} else "killed" if kinds else "survived"


def processor_seconds() -> float:
    times = os.times()
    return times.children_user + times.children_system


def discover_scenes(copy: Path) -> None:
    """Tells on standard error how much of the drawing code they reach."""
    for folder in ("tests", "goldens"):
        shutil.rmtree(copy / folder)
    config = copy / "goldframe.toml"
    config.write_text(OF_OWN_SCENES.sub("", config.read_text("utf-8")), "utf-8")
    for command in ("discover", "update", "coverage"):
        began, used = time.monotonic(), processor_seconds()
        lines = goldframe(copy, command).stdout.decode().splitlines()
        wall, used = time.monotonic() - began, processor_seconds() - used
        took = f"{wall:.1f} s, with {used:.1f} s of processor time"
        headlines = (line for line in lines if line.startswith(("ok ", "FAILED ")))
        click.echo(f"{command} ({took}): {next(headlines, 'could not run')}", err=True)


def make_copy(suite: Path, excused: set[str], copy: Path) -> Path:
    shutil.copytree(suite, copy)
    config = copy / "goldframe.toml"  # a mutant that loops for ever should not cost minutes
    config.write_bytes(config.read_bytes().replace(b"[scenes]", b"[scenes]\ntimeout = 1"))
    if verdict_of(copy, excused) != "survived":
        raise click.UsageError("`goldframe check` must pass before anything is changed")
    return copy


def judge(mutant: Mutant, copies: Queue[Path], excused: set[str]) -> str:
    copy = copies.get()
    path = copy / mutant.file
    source = path.read_text(encoding="utf-8")
    try:
        path.write_text(mutant.applied_to(source), encoding="utf-8")
        return verdict_of(copy, excused)
    finally:
        path.write_text(source, encoding="utf-8")
        copies.put(copy)


def count_judged(verdicts: dict[Mutant, str]) -> int:
    return sum(verdict in JUDGED for verdict in verdicts.values())


def measure(
    candidates: list[Mutant], wanted: int, jobs: int, discovered: bool
) -> dict[Mutant, str]:
    """Takes candidates in order, until enough of them compile and do not crash."""
    verdicts: dict[Mutant, str] = {}
    excused = {"undrawn"} if discovered else set()  # no key leads to the notices about files
    with TemporaryDirectory() as scratch, ThreadPoolExecutor(jobs) as pool:
        suite = write_example("jokeri", Path(scratch, "suite"))
        if discovered:
            discover_scenes(suite)
        if not wanted:
            return verdicts
        copies: Queue[Path] = Queue()
        folders = (Path(scratch, str(job)) for job in range(jobs))
        for copy in pool.map(partial(make_copy, suite, excused), folders):
            copies.put(copy)
        bar = click.progressbar(length=wanted, file=sys.stderr, hidden=not sys.stderr.isatty())
        with bar:
            while batch := candidates[len(verdicts) :][: wanted - count_judged(verdicts)]:
                results = pool.map(lambda mutant: judge(mutant, copies, excused), batch)
                for mutant, verdict in zip(batch, results, strict=True):
                    verdicts[mutant] = verdict
                    bar.update(verdict in JUDGED)
    return verdicts


def tell_of_mutants(verdicts: dict[Mutant, str], possible: int, as_json: bool) -> None:
    counts = Counter(verdicts.values())
    survivors = sorted(mutant for mutant, verdict in verdicts.items() if verdict == "survived")
    judged, killed, crashed = count_judged(verdicts), counts["killed"], counts["crashed"]
    if as_json:
        listed = [{"file": s.file, "line": s.line, "old": s.old, "new": s.new} for s in survivors]
        figures = {"mutants": judged, "killed": killed, "crashed": crashed}
        click.echo(json.dumps(figures | {"possible": possible, "survivors": listed}))
        return
    for survivor in survivors:
        click.echo(str(survivor))
    click.echo(f"{killed} of {judged} killed; {crashed} more crashed; {possible} possible")


@click.command(help=__doc__)
@click.argument("files", nargs=-1)
@click.option("--mutants", "wanted", default=300, type=click.IntRange(min=0), show_default=True)
@click.option("--pairs", type=click.IntRange(min=1), help="Measure the groups, on this many pairs.")
@click.option("--discovered", is_flag=True, help="Use only scenes that `goldframe discover` finds.")
@click.option("--seed", default=1, show_default=True)
@click.option("--jobs", default=os.cpu_count(), type=click.IntRange(min=1))
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def main(
    files: tuple[str, ...],
    wanted: int,
    pairs: int | None,
    discovered: bool,
    seed: int,
    jobs: int,
    as_json: bool,
) -> None:
    paths = sorted({path for pattern in DRAWING_CODE for path in ROOT.glob(pattern)})
    if others := [name for name in files if Path(name).resolve() not in paths]:
        raise click.UsageError(f"{others[0]} is not drawing code: {', '.join(DRAWING_CODE)}")
    candidates = [
        mutant
        for path in [Path(name).resolve() for name in files] or paths
        for mutant in mutants_of(str(path.relative_to(ROOT)), path.read_text(encoding="utf-8"))
    ]
    random.Random(seed).shuffle(candidates)
    if pairs:
        tell_of_pairs(measure_pairs(candidates, pairs), as_json)
    else:
        tell_of_mutants(measure(candidates, wanted, jobs, discovered), len(candidates), as_json)


if __name__ == "__main__":
    main()

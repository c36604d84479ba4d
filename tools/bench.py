"""Times goldframe beside other snapshot tools, as whole processes, taken in turns.

Each peer runs with its own plugin alone, and is handed the frames ready-made. One part has
Jokeri's 1-bit frames, and one 500 frames of 320x240 in RGB565. With --fap, a third times a Flipper
app against its own virtual clock.
"""

from __future__ import annotations

import json
import os
import select
import shlex
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from importlib.util import find_spec
from operator import truediv
from pathlib import Path
from statistics import median
from subprocess import DEVNULL, PIPE
from tempfile import TemporaryDirectory

import click
from rich.console import Console
from rich.progress import track
from rich.table import Table

import bench_colour
import bench_flipper
from bench_runs import (
    GOLDFRAME,
    PEER_TESTS,
    REGRESSIONS,
    Rounds,
    Row,
    Runs,
    Sample,
    pytest_with,
    run,
    variables_for,
)
from goldframe.build.compiler import find_compiler
from goldframe.cli.examples import write_example

# Each peer's plugin, and the flag that makes it write its goldens.
PEERS = {
    "regressions": (REGRESSIONS, "--regen-all"),
    "syrupy": (["syrupy"], "--snapshot-update"),
    "image_snapshot": (["pytest_image_snapshot"], "--image-snapshot-update"),
    "empty": ([], "-q"),
}
EDITED, OLD, NEW = "fap/ui/screens/menu.c", "LIST_MARGIN 2", "LIST_MARGIN 1"
PAUSE_SECONDS = 1  # in which --watch gets ready for the next save, so that it slows no other run
MORE_LANGUAGES = ("ab", "hy", "lzz", "os", "sva", "xmf", "az", "ru")

Preparing = Callable[[Path, ExitStack], tuple[int, Runs]]


def on_one_core(one_run: Callable[[], Sample]) -> Sample:
    """Processes inherit the cores that they may use. Only Linux can restrict them."""
    assert sys.platform == "linux"
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(cores)})
    try:
        return one_run()
    finally:
        os.sched_setaffinity(0, cores)


def with_ten_times_the_frames(folder: Path) -> Path:
    for module in list((folder / "tests/scenes").glob("[!_]*.py")):
        for number in range(1, 10):
            shutil.copy(module, module.with_stem(f"{module.stem}{number}"))
    run([*GOLDFRAME, "update"], folder)
    return folder


def with_ten_languages(folder: Path) -> Path:
    """Copies of Georgian, which has more frames than English."""
    for code in MORE_LANGUAGES:
        shutil.copy(folder / "fap/locale/ka.po", folder / f"fap/locale/{code}.po")
    run([*GOLDFRAME, "update"], folder)
    return folder


def prepare_peer(name: str, folder: Path, goldens: Path) -> Callable[[], Sample]:
    from PIL import Image

    folder.mkdir()
    frames = {}
    for path in sorted(goldens.glob("*/*/*.png")):
        with Image.open(path) as image:
            frames["-".join(path.with_suffix("").parts[-3:])] = image.tobytes().hex()
    (folder / "frames.json").write_text(json.dumps(frames))
    shutil.copy(PEER_TESTS / "frames.py", folder)
    shutil.copy(PEER_TESTS / f"with_{name}.py", folder / "test_frames.py")
    plugins, record = PEERS[name]
    run([*pytest_with(plugins), record], folder)
    return lambda: run(pytest_with(plugins), folder)


def edit(folder: Path) -> None:
    """Each edit is one that the build cache has not seen."""
    source = (folder / EDITED).read_text(encoding="utf-8")
    (folder / EDITED).write_text(f"{source.replace(OLD, NEW)}// again\n", encoding="utf-8")


def prepare_edit(folder: Path) -> Runs:
    run([*GOLDFRAME, "check"], folder)
    compiler = find_compiler(folder).command
    bare = [*compiler, "-O1", "-fPIC", "-Ifap", "-shared", EDITED, "-o", "bare.so"]
    bare += ["-undefined", "dynamic_lookup"] * (sys.platform == "darwin")

    def edit_and_check() -> Sample:
        edit(folder)
        return run([*GOLDFRAME, "check"], folder, status=1)

    return {"edit": edit_and_check, "compile": lambda: run(bare, folder)}


@contextmanager
def watching(folder: Path) -> Iterator[Callable[[], Sample]]:
    """Gives what times an edit, from the save to the line of JSON."""
    command = [*GOLDFRAME, "check", "--watch", "--json"]
    variables = variables_for(folder)
    watcher = subprocess.Popen(command, cwd=folder, env=variables, stdout=PIPE, stderr=DEVNULL)

    def verdict_since(started: float, is_ok: bool) -> Sample:
        assert watcher.stdout
        line = watcher.stdout.readline()
        seconds = time.perf_counter() - started
        time.sleep(PAUSE_SECONDS)
        is_only_one = not select.select([watcher.stdout], [], [], 0)[0]
        if not (line and is_only_one and bool(json.loads(line).get("findings")) != is_ok):
            raise click.ClickException(f"{shlex.join(command)} failed:\n{line[:2000]!r}")
        return Sample(seconds, 0)

    def edit_and_wait() -> Sample:
        started = time.perf_counter()
        edit(folder)
        return verdict_since(started, is_ok=False)

    with watcher:
        try:
            verdict_since(0, is_ok=True)
            yield edit_and_wait
        finally:
            watcher.terminate()


def prepare(scratch: Path, running: ExitStack) -> tuple[int, Runs]:
    plain = write_example("jokeri", scratch / "plain")
    frames = with_ten_times_the_frames(write_example("jokeri", scratch / "frames"))
    languages = with_ten_languages(write_example("jokeri", scratch / "languages"))
    peers = {name: prepare_peer(name, scratch / name, plain / "goldens") for name in PEERS}
    # Runs that are compared stand close together, since a machine's speed drifts.
    runs: Runs = {
        "pytest": lambda: run(pytest_with(["goldframe.plugin"]), plain),
        **dict(reversed(peers.items())),
        "check": lambda: run([*GOLDFRAME, "check"], plain),
        **prepare_edit(write_example("jokeri", scratch / "edited")),
        "watch": running.enter_context(watching(write_example("jokeri", scratch / "watched"))),
        "ten_languages": lambda: run([*GOLDFRAME, "check"], languages),
        "ten_times_the_frames": lambda: run([*GOLDFRAME, "check"], frames),
    }
    if sys.platform == "linux":
        for name in ("regressions", "check"):
            runs[f"{name}_on_one_core"] = partial(on_one_core, runs[name])
    return len(list(plain.glob("goldens/*/*/*.png"))), runs


def rows_of(rounds: Rounds) -> list[Row]:
    """Each ratio is taken within a round."""
    seconds = {name: [each[name].seconds for each in rounds] for name in rounds[0]}
    check, empty = seconds["check"], seconds["empty"]
    fastest = min((seconds[name] for name in PEERS if name != "empty"), key=median)
    allowed = [c + 2 * bare for c, bare in zip(check, seconds["compile"], strict=True)]

    def ratios(above: list[float], below: list[float]) -> list[float]:
        return list(map(truediv, above, below))

    def most_memory(name: str) -> list[float]:
        return [max(each[name].megabytes for each in rounds)]

    one_core = [seconds.get(f"{name}_on_one_core", []) for name in ("regressions", "check")]
    rows = [
        Row(
            "pytest-regressions / check", ratios(seconds["regressions"], check), 6.5, at_least=True
        ),
        Row("the same, on one core", ratios(*one_core), 4, at_least=True),
        Row("the fastest peer / check", ratios(fastest, check), 3, at_least=True),
        Row("an edit in --watch / anew", ratios(seconds["watch"], seconds["edit"]), 0.6),
        Row("check / empty tests", ratios(check, empty), 1.5),
        Row("under pytest / empty tests", ratios(seconds["pytest"], empty), 1.5),
        Row("an edit / (check + 2 compiles)", ratios(seconds["edit"], allowed), 1),
        Row("ten times the frames / check", ratios(seconds["ten_times_the_frames"], check), 11),
        Row("ten languages / check", ratios(seconds["ten_languages"], check), 11),
        Row("ten times the frames, MB", most_memory("ten_times_the_frames"), 200),
        Row("ten languages, MB", most_memory("ten_languages"), 200),
    ]
    return [row for row in rows if row.values]


def print_tables(frames: int, seconds: dict[str, float], rows: list[Row]) -> None:
    times = Table("run", "median seconds", box=None, title=f"{frames} frames")
    for name, taken in seconds.items():
        times.add_row(name, f"{taken:.3f}")
    targets = Table("measure", "median", "middle half", "target", "", box=None)
    for row in rows:
        target = f"{'at least' if row.at_least else 'at most'} {row.limit:g}"
        figures = f"{row.value:.2f}", "{:.2f} to {:.2f}".format(*row.middle_half)
        targets.add_row(row.measure, *figures, target, "met" if row.met else "MISSED")
    Console().print(times, "", targets)


def time_part(prepare: Preparing, rounds: int) -> tuple[int, Rounds]:
    with TemporaryDirectory() as scratch, ExitStack() as running:
        frames, runs = prepare(Path(scratch), running)
        quiet = not sys.stderr.isatty()
        numbers = track(range(rounds + 1), "rounds", console=Console(stderr=True), disable=quiet)
        # The first round fills the caches.
        _, *timed = [{name: one_run() for name, one_run in runs.items()} for _ in numbers]
    return frames, timed


@click.command(help=__doc__)
@click.option("--rounds", default=11, type=click.IntRange(min=1), show_default=True)
@click.option("--only", type=click.Choice(["jokeri", "colour", "flipper"]), help="Run one part.")
@click.option(
    "--fap",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A built Flipper app that starts in a menu, such as the one in tools/bench_menu.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def main(rounds: int, only: str | None, fap: Path | None, as_json: bool) -> None:
    if only == "flipper" and not fap:
        raise click.UsageError("--only flipper needs --fap")
    if only in (None, "jokeri") and not (
        find_spec("syrupy") and find_spec("pytest_image_snapshot")
    ):
        raise click.UsageError("the peers are not installed; run `make bench`")
    parts: dict[str, tuple[Preparing, Callable[[Rounds], list[Row]]]]
    parts = {"jokeri": (prepare, rows_of), "colour": (bench_colour.prepare, bench_colour.rows_of)}
    if fap:
        parts["flipper"] = partial(bench_flipper.prepare, fap), bench_flipper.rows_of
    counts, seconds, rows = list[int](), dict[str, float](), list[Row]()
    for name in [only] if only else parts:
        frames, timed = time_part(parts[name][0], rounds)
        medians = {run: median(each[run].seconds for each in timed) for run in timed[0]}
        own = parts[name][1](timed)
        if not as_json:
            print_tables(frames, medians, own)
        counts, seconds, rows = [*counts, frames], seconds | medians, rows + own
    if as_json:
        targets = [row._asdict() | {"value": row.value, "met": row.met} for row in rows]
        click.echo(json.dumps({"frames": counts[0], "seconds": seconds, "targets": targets}))


if __name__ == "__main__":
    main()

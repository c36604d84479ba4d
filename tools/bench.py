"""Times goldframe on Jokeri beside other snapshot tools, as whole processes, taken in turns.

Each peer runs with its own plugin alone, and is handed Jokeri's frames ready-made.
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
from typing import NamedTuple

import click
from rich.console import Console
from rich.progress import track
from rich.table import Table

from goldframe.build.compiler import find_compiler
from goldframe.cli.examples import write_example

PEER_TESTS = Path(__file__).with_name("bench_peers")
# Each peer's plugin, and the flag that makes it write its goldens.
PEERS = {
    "regressions": (["pytest_regressions.plugin", "pytest_datadir.plugin"], "--regen-all"),
    "syrupy": (["syrupy"], "--snapshot-update"),
    "image_snapshot": (["pytest_image_snapshot"], "--image-snapshot-update"),
    "empty": ([], "-q"),
}
GOLDFRAME = [sys.executable, "-m", "goldframe"]
EDITED, OLD, NEW = "fap/ui/screens/menu.c", "LIST_MARGIN 2", "LIST_MARGIN 1"
PAUSE_SECONDS = 1  # in which --watch gets ready for the next save, so that it slows no other run
MORE_LANGUAGES = ("ab", "hy", "lzz", "os", "sva", "xmf", "az", "ru")


class Sample(NamedTuple):
    seconds: float
    megabytes: float  # the most that any one of its processes held


class Row(NamedTuple):
    measure: str
    values: list[float]  # one for each round
    limit: float
    at_least: bool = False

    @property
    def value(self) -> float:
        return median(self.values)

    @property
    def middle_half(self) -> tuple[float, float]:
        ranked = sorted(self.values)
        return ranked[len(ranked) // 4], ranked[-1 - len(ranked) // 4]

    @property
    def met(self) -> bool:
        return self.value >= self.limit if self.at_least else self.value <= self.limit


def variables_for(folder: Path) -> dict[str, str]:
    """Bytecode is cached for all alike, as it is on most machines."""
    return os.environ | {
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
        "PYTHONDONTWRITEBYTECODE": "",
        "PYTHONPYCACHEPREFIX": str(folder.parent / "bytecode"),
    }


def run(command: list[str], folder: Path, status: int = 0) -> Sample:
    log, variables = folder.parent / "log", variables_for(folder)
    with log.open("wb") as output:
        started = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, env=variables, stdout=output, stderr=output)
        _, ended, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
    process.returncode = os.waitstatus_to_exitcode(ended)
    if process.returncode != status:
        raise click.ClickException(f"{shlex.join(command)} failed:\n{log.read_text()[-2000:]}")
    return Sample(seconds, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3))


def on_one_core(one_run: Callable[[], Sample]) -> Sample:
    """Processes inherit the cores that they may use. Only Linux can restrict them."""
    assert sys.platform == "linux"
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(cores)})
    try:
        return one_run()
    finally:
        os.sched_setaffinity(0, cores)


def pytest_with(plugins: list[str]) -> list[str]:
    loaded = [word for plugin in (*plugins, "no:cacheprovider") for word in ("-p", plugin)]
    return [sys.executable, "-m", "pytest", "-q", *loaded]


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


def prepare_edit(folder: Path) -> dict[str, Callable[[], Sample]]:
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


def prepare(scratch: Path, running: ExitStack) -> tuple[int, dict[str, Callable[[], Sample]]]:
    plain = write_example("jokeri", scratch / "plain")
    frames = with_ten_times_the_frames(write_example("jokeri", scratch / "frames"))
    languages = with_ten_languages(write_example("jokeri", scratch / "languages"))
    peers = {name: prepare_peer(name, scratch / name, plain / "goldens") for name in PEERS}
    # Runs that are compared stand close together, since a machine's speed drifts.
    runs: dict[str, Callable[[], Sample]] = {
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


def rows_of(rounds: list[dict[str, Sample]]) -> list[Row]:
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


@click.command(help=__doc__)
@click.option("--rounds", default=11, type=click.IntRange(min=1), show_default=True)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def main(rounds: int, as_json: bool) -> None:
    if not (find_spec("syrupy") and find_spec("pytest_image_snapshot")):
        raise click.UsageError("the peers are not installed; run `make bench`")
    with TemporaryDirectory() as scratch, ExitStack() as running:
        frames, runs = prepare(Path(scratch), running)
        quiet = not sys.stderr.isatty()
        numbers = track(range(rounds + 1), "rounds", console=Console(stderr=True), disable=quiet)
        # The first round fills the caches.
        _, *timed = [{name: one_run() for name, one_run in runs.items()} for _ in numbers]
    seconds = {name: median(each[name].seconds for each in timed) for name in runs}
    rows = rows_of(timed)
    if as_json:
        targets = [row._asdict() | {"value": row.value, "met": row.met} for row in rows]
        figures = {"frames": frames, "seconds": seconds}
        click.echo(json.dumps(figures | {"targets": targets}))
    else:
        print_tables(frames, seconds, rows)


if __name__ == "__main__":
    main()

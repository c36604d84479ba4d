"""What the parts of the benchmark share: timing a process, and judging a figure."""

from __future__ import annotations

import os
import shlex
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import NamedTuple

import click

PEER_TESTS = Path(__file__).with_name("bench_peers")
GOLDFRAME = [sys.executable, "-m", "goldframe"]
REGRESSIONS = ["pytest_regressions.plugin", "pytest_datadir.plugin"]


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


Runs = dict[str, Callable[[], Sample]]
Rounds = list[dict[str, Sample]]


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


def pytest_with(plugins: list[str]) -> list[str]:
    loaded = [word for plugin in (*plugins, "no:cacheprovider") for word in ("-p", plugin)]
    return [sys.executable, "-m", "pytest", "-q", *loaded]

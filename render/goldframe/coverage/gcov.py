"""Runs gcov, and reads its annotated sources, which gcc and LLVM write alike."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from goldframe.build.compiler import Compiler, is_zig, split_variable
from goldframe.model.errors import CannotRun

_SOURCE = re.compile(r" *-: *0:Source:(.*)")
_LINE = re.compile(r" *(\d+|#+|=+|-)\*?: *(\d+):")
_BRANCH = re.compile(r"branch +(\d+) (?:taken (\d+)|never executed)")


@dataclass
class Counts:
    """Summed over all that include the file."""

    lines: Counter[int] = field(default_factory=Counter)
    branches: Counter[tuple[int, int]] = field(default_factory=Counter)  # by line and number


def find_gcov(compiler: Compiler) -> list[str]:
    """It has to be the compiler's own: the format of the counts changes between versions."""
    program = Path(compiler.command[0])
    beside = program.with_name(program.name.replace("gcc", "gcov"))
    choices = [[str(beside)]] if beside != program else []
    if is_zig(compiler.command):
        raise CannotRun("ziglang cannot count lines: coverage needs gcc, or clang with llvm-cov")
    choices.append(["gcov"])
    if clang := re.search(r"clang version (\d+)", compiler.run("--version")):
        choices = [[f"llvm-cov-{clang[1]}", "gcov"], ["llvm-cov", "gcov"]]
        choices += [["gcov"]] if sys.platform == "darwin" else []  # there it is LLVM's
    chosen = split_variable("GCOV")
    for command in [chosen] if chosen else choices:
        if shutil.which(command[0]):
            return command
    needed = "llvm-cov, which comes with LLVM" if clang else "gcov, which comes with gcc"
    raise CannotRun(f"with this compiler, coverage needs {needed}; or name one in GCOV")


def is_clang(compiler: Compiler) -> bool:
    return "clang version" in compiler.run("--version")


def read_counts(gcov: list[str], root: Path, objects: list[Path]) -> dict[str, Counts]:
    counts: dict[str, Counts] = {}
    for path in objects:  # one by one, since gcov would list a shared header's branches apart
        done = subprocess.run(
            [*gcov, "-b", "-c", "-t", str(path)],
            cwd=root,
            env=os.environ | {"LC_ALL": "C"},
            capture_output=True,
        )
        said = done.stderr.decode(errors="replace").strip()
        if done.returncode or re.search(r"version|stamp|checksum", said, re.I):
            raise CannotRun(f"{gcov[0]} cannot read this compiler's counts; set GCOV\n{said}")
        _add(counts, os.fsdecode(done.stdout))
    return counts


def _add(counts: dict[str, Counts], listing: str) -> None:
    file, line = Counts(), 0
    for text in listing.split("\n"):
        if source := _SOURCE.fullmatch(text):
            file = counts.setdefault(os.path.normpath(source[1]), Counts())
        elif counted := _LINE.match(text):
            line = int(counted[2])
            if counted[1] != "-":
                file.lines[line] += int(counted[1]) if counted[1].isdigit() else 0
        elif (branch := _BRANCH.match(text)) and not text.endswith("(throw)"):
            file.branches[line, int(branch[1])] += int(branch[2] or 0)

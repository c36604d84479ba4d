"""Runs the golden scenes, and nothing else, on a build that counts."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from goldframe.build.compiler import as_argument
from goldframe.build.plan import Plan, planned
from goldframe.codegen.tables import Tables
from goldframe.config.model import FILE_NAME, Config
from goldframe.coverage.gcov import Counts, find_gcov, is_clang, read_counts
from goldframe.devices.library.build import build
from goldframe.devices.library.device import LibraryDevice
from goldframe.goldens.store import Folder
from goldframe.model.errors import CannotRun
from goldframe.model.findings import Finding, Kind
from goldframe.model.frame_id import Selection
from goldframe.run.pool import Progress
from goldframe.run.run import Options, run

_MARKER = re.compile(r'^# \d+ "((?:[^"\\]|\\.)*)".*$', re.M)
_ESCAPE = re.compile(rb"\\([0-7]{3}|.)")


class Coverage(NamedTuple):
    frames: int
    files: dict[str, Counts]
    findings: list[Finding]
    warnings: list[Finding]


class _CountingBuild:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.library = Path()
        self.scope: set[str] = set()
        self.objects: list[Path] = []
        self.gcov: list[str] = []

    def __call__(self, config: Config, tables: Tables) -> LibraryDevice:
        with planned(config, tables) as plan, ThreadPoolExecutor(os.cpu_count()) as pool:
            self.gcov = find_gcov(plan.compiler)
            if plan.cxx and is_clang(plan.cxx) != is_clang(plan.compiler):
                raise CannotRun("coverage needs CC and CXX to be both gcc, or both clang")
            found = pool.map(partial(drawing_files_in, plan), config.c.files)
            drawing = {
                source: files for source, files in zip(config.c.files, found, strict=True) if files
            }
            if not drawing:
                advice = f"name the drawing code under [coverage] include in {FILE_NAME}"
                raise CannotRun(f"no file makes a probed draw call; {advice}")
            self.scope = set().union(*drawing.values())
            self.objects = [self.folder / f"{number}.o" for number in range(len(drawing))]

            def compile_counting(source: str, output: Path) -> None:
                flags = (*plan.flags_for(source), "-O0", "--coverage")
                plan.compiler_for(source).run(*flags, "-c", as_argument(source), "-o", str(output))

            list(pool.map(compile_counting, drawing, self.objects))
            others = [source for source in plan.sources if source not in drawing]
            link_flags = [*plan.link_flags, "--coverage"]
            built = build(plan._replace(sources=others, link_flags=link_flags), self.objects)
        self.library = built.library
        return LibraryDevice(config, built, tables.languages)


def measure_coverage(config: Config, progress: Progress | None = None) -> Coverage:
    with TemporaryDirectory(prefix="coverage-", dir=config.work) as folder:
        counting = _CountingBuild(Path(folder))
        result = run(
            config,
            Selection(),
            Folder(config),
            Options(build=counting, worst_cases=False, progress=progress),
        )
        counting.library.unlink()
        counts = read_counts(counting.gcov, config.root, counting.objects)
    files = {name: counts[name] for name in sorted(counting.scope) if name in counts}
    if not any(file.lines for file in files.values()):
        raise CannotRun(f"{counting.gcov[0]} listed no line of the drawing code")
    findings = [f for f in result.findings if f.kind in (Kind.CRASH, Kind.HANG)]
    findings += [finding for name, file in files.items() for finding in _uncovered(name, file)]
    # Such frames count here, though no golden holds them until the next update.
    warnings = [mismatch.finding for mismatch in result.mismatches.values()]
    return Coverage(len(result.frames), files, findings, warnings)


def _uncovered(name: str, counts: Counts) -> Iterator[Finding]:
    ways: dict[int, list[int]] = {}
    for (line, _), taken in counts.branches.items():
        ways.setdefault(line, []).append(taken)
    for reached, stretch in groupby(sorted(counts.lines), key=lambda line: counts.lines[line] > 0):
        lines = list(stretch)
        if not reached:
            which = f"lines {lines[0]} to {lines[-1]}" if len(lines) > 1 else "this line"
            yield Finding(Kind.UNCOVERED, f"no golden reaches {which}", file=name, line=lines[0])
            continue
        for line in (line for line in lines if not all(ways.get(line, ()))):
            message = f"no golden takes {ways[line].count(0)} of its {len(ways[line])} branches"
            yield Finding(Kind.UNCOVERED, message, file=name, line=line)


def drawing_files_in(plan: Plan, source: str) -> set[str]:
    """The source and its headers, as far as they are in scope. Macros hide the calls, hence -E."""
    text = plan.compiler_for(source).run(*plan.flags_for(source), "-E", as_argument(source))
    _, *parts = _MARKER.split(text)
    codes: dict[str, str] = {}
    for name, code in zip(parts[::2], parts[1::2], strict=True):
        codes[name] = codes.get(name, "") + code
    files = {_file_name(name): "gf_probe_" in code for name, code in codes.items()}
    return {
        file
        for file, draws in files.items()
        if (draws and not file.endswith("gf_probe.h")) or file in plan.config.covered
    }


def _file_name(written: str) -> str:
    def unescape(escape: re.Match[bytes]) -> bytes:
        return bytes([int(escape[1], 8)]) if len(escape[1]) == 3 else escape[1]

    name = _ESCAPE.sub(unescape, written.encode(errors="surrogateescape"))
    return os.path.normpath(os.fsdecode(name))

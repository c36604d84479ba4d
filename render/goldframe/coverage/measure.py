"""Runs the golden scenes, and nothing else, on a build that counts."""

from __future__ import annotations

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from goldframe import pipeline
from goldframe.build.built import Build
from goldframe.build.compiler import as_argument
from goldframe.build.library import build
from goldframe.build.plan import planned
from goldframe.checks.store import Folder
from goldframe.config.model import FILE_NAME, Config
from goldframe.coverage.gcov import Counts, find_gcov, read_counts
from goldframe.coverage.scope import drawing_files_in
from goldframe.errors import CannotRun
from goldframe.findings import Finding, Kind
from goldframe.identity import Selection
from goldframe.scenes.takes import Progress
from goldframe.tables.generate import Tables


class Coverage(NamedTuple):
    frames: int
    files: dict[str, Counts]
    findings: list[Finding]
    warnings: list[Finding]


class _CountingBuild:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.scope: set[str] = set()
        self.objects: list[Path] = []
        self.gcov: list[str] = []

    def __call__(self, config: Config, tables: Tables) -> Build:
        with planned(config, tables) as plan, ThreadPoolExecutor(os.cpu_count()) as pool:
            self.gcov = find_gcov(plan.compiler)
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
                flags = (*plan.app_flags, "-O0", "--coverage")
                plan.compiler.run(*flags, "-c", as_argument(source), "-o", str(output))

            list(pool.map(compile_counting, drawing, self.objects))
            others = [source for source in plan.sources if source not in drawing]
            link_flags = [*plan.link_flags, "--coverage"]
            return build(plan._replace(sources=others, link_flags=link_flags), self.objects)


def measure_coverage(config: Config, progress: Progress | None = None) -> Coverage:
    with TemporaryDirectory(prefix="coverage-", dir=config.work) as folder:
        counting = _CountingBuild(Path(folder))
        outcome = pipeline.run(
            config,
            Selection(),
            Folder(config),
            build=counting,
            worst_cases=False,
            progress=progress,
        )
        outcome.target.build.library.unlink()
        counts = read_counts(counting.gcov, config.root, counting.objects)
    files = {name: counts[name] for name in sorted(counting.scope) if name in counts}
    if not any(file.lines for file in files.values()):
        raise CannotRun(f"{counting.gcov[0]} listed no line of the drawing code")
    findings = [f for f in outcome.findings if f.kind in (Kind.CRASH, Kind.HANG)]
    findings += [finding for name, file in files.items() for finding in _uncovered(name, file)]
    # Such frames count here, though no golden holds them until the next update.
    warnings = [mismatch.finding for mismatch in outcome.mismatches.values()]
    return Coverage(len(outcome.frames), files, findings, warnings)


def _uncovered(name: str, counts: Counts) -> Iterator[Finding]:
    ways: dict[int, list[int]] = {}
    for (line, _), taken in counts.branches.items():
        ways.setdefault(line, []).append(taken)
    for reached, run in groupby(sorted(counts.lines), key=lambda line: counts.lines[line] > 0):
        lines = list(run)
        if not reached:
            which = f"lines {lines[0]} to {lines[-1]}" if len(lines) > 1 else "this line"
            yield Finding(Kind.UNCOVERED, f"no golden reaches {which}", file=name, line=lines[0])
            continue
        for line in (line for line in lines if not all(ways.get(line, ()))):
            message = f"no golden takes {ways[line].count(0)} of its {len(ways[line])} branches"
            yield Finding(Kind.UNCOVERED, message, file=name, line=line)

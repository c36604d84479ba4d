"""Runs the golden scenes, and nothing else, on a build that counts."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain, groupby
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple

from goldframe.build.compiler import as_argument
from goldframe.codegen.tables import Tables
from goldframe.config.model import FILE_NAME, Config
from goldframe.coverage.gcov import Counts, find_gcov, is_clang, read_counts
from goldframe.coverage.scope import callers_of_library, drawing_files_in, own_lines
from goldframe.devices.interface import Device
from goldframe.devices.kinds import device_of, planned_device
from goldframe.devices.library.build import build
from goldframe.goldens.store import Folder
from goldframe.hooks.flags import watched
from goldframe.hooks.watch import watch_of
from goldframe.model.errors import CannotRun
from goldframe.model.findings import Finding, Kind
from goldframe.model.frame_id import Selection
from goldframe.run.pool import Progress
from goldframe.run.run import Options, run


class Coverage(NamedTuple):
    frames: int
    files: dict[str, Counts]
    findings: list[Finding]
    warnings: list[Finding]


class _CountingBuild:
    """Compiles the sources that may draw so that they count, and links them with the others."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._objects: dict[str, Path] = {}
        self._probed: dict[str, set[str]] = {}  # for each source, its files that are in scope
        self._gcov: list[str] = []
        self.library = Path()

    def __call__(self, config: Config, tables: Tables) -> Device:
        with planned_device(config, tables) as plan, ThreadPoolExecutor(os.cpu_count()) as pool:
            self._gcov, plan = find_gcov(plan.compiler), watched(plan)
            if plan.cxx and is_clang(plan.cxx) != is_clang(plan.compiler):
                raise CannotRun("coverage needs CC and CXX to be both gcc, or both clang")
            watch = watch_of(build(plan).library) if plan.is_watched else None
            apart = set(watch.library) - {*watch.mixed, *config.covered} if watch else ()
            own = [source for source in config.c.files if source not in apart]
            found = zip(own, pool.map(partial(drawing_files_in, plan), own), strict=True)
            self._probed = {source: files for source, files in found if files}
            counted = own if watch else self._probed
            self._objects = {name: self._folder / f"{n}.o" for n, name in enumerate(counted)}

            def compile_counting(source: str, output: Path) -> None:
                flags = (*plan.flags_for(source), "-O0", "--coverage")
                plan.compiler_for(source).run(*flags, "-c", as_argument(source), "-o", str(output))

            if not counted:
                raise _no_drawing_code()
            list(pool.map(compile_counting, self._objects, self._objects.values()))
            others = [source for source in plan.sources if source not in counted]
            link_flags = [*plan.link_flags, "--coverage"]
            counting = plan._replace(sources=others, link_flags=link_flags)
            built = build(counting, [*self._objects.values()])
        self.library = built.library
        return device_of(plan.config, built, tables)

    def counts(self, config: Config, callers: set[str]) -> dict[str, Counts]:
        """`callers` are the files that were seen to draw a text."""
        watch, drawing, files = watch_of(self.library), set(self._probed), {}
        if watch:
            apps = {name: path for name, path in self._objects.items() if name not in watch.mixed}
            drawing |= callers_of_library(watch, self.library, apps) | callers & apps.keys()
            mixed = callers.intersection(watch.mixed) if drawing else set(watch.mixed)
            drawing |= mixed & self._objects.keys()
        if not drawing:
            raise _no_drawing_code()
        counts = read_counts(self._gcov, config.root, [self._objects[name] for name in drawing])
        if watch:
            files = own_lines(watch, counts, mixed)
        probed = set().union(*self._probed.values())
        files |= {name: counts[name] for name in probed if name in counts}
        if not any(file.lines for file in files.values()):
            raise CannotRun(f"{self._gcov[0]} listed no line of the drawing code")
        return dict(sorted(files.items()))


def _no_drawing_code() -> CannotRun:
    advice = f"name the drawing code under [coverage] include in {FILE_NAME}"
    return CannotRun(f"no file makes a probed draw call; {advice}")


def measure_coverage(
    config: Config, progress: Progress | None = None, variants: tuple[str, ...] = ()
) -> Coverage:
    """Code counts as reached if a golden of any variant reaches it."""
    _refuse_built_apps(config, variants)
    builds: dict[str, _CountingBuild] = {}
    with TemporaryDirectory(prefix="coverage-", dir=config.work) as folder:

        def build_counting(own: Config, tables: Tables) -> Device:
            builds[own.variant] = _CountingBuild(Path(mkdtemp(dir=folder)))
            return builds[own.variant](own, tables)

        options = Options(build=build_counting, worst_cases=False, progress=progress)
        result = run(config, Selection(variants=variants), Folder(config), options)
        callers = {m.callers[0].file for m in chain(*result.measures.values()) if m.callers}
        try:
            counted = [builds[d.config.variant].counts(d.config, callers) for d in result.devices]
        finally:
            for each in builds.values():
                each.library.unlink()
    names = sorted({name for each in counted for name in each})
    files = {name: _summed([each[name] for each in counted if name in each]) for name in names}
    findings = [f for f in result.findings if f.kind in (Kind.CRASH, Kind.HANG)]
    findings += [finding for name, file in files.items() for finding in _uncovered(name, file)]
    # Such frames count here, though no golden holds them until the next update.
    warnings = [mismatch.finding for mismatch in result.mismatches.values()]
    return Coverage(len(result.frames), files, findings, warnings)


def _refuse_built_apps(config: Config, variants: tuple[str, ...]) -> None:
    if any(each.flipper for each in config.for_variants(variants)):
        cause = "coverage has to compile the app so that it counts, and a Flipper app comes built"
        advice = "`goldframe discover` looks for the screens that no scene shows"
        if others := [each.variant for each in config.for_variants() if not each.flipper]:
            advice = f"choose among {', '.join(others)} with --variant"
        raise CannotRun(f"{cause}; {advice}")


def _summed(parts: list[Counts]) -> Counts:
    """Where macros give a line another number of branches, they are other branches."""
    whole = Counts()
    for part in parts:
        whole.lines.update(part.lines)
        ways = Counter(line for line, _ in part.branches)
        for (line, number), taken in part.branches.items():
            whole.branches[line, ways[line] << 16 | number] += taken
    return whole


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

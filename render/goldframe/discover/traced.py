"""Builds the app so that it tells which branches of its drawing code it takes."""

from __future__ import annotations

import os
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from goldframe.build.cache import Cache
from goldframe.build.compiler import is_zig
from goldframe.build.languages import Language, language_of
from goldframe.build.plan import Plan
from goldframe.build.recipes import recipes_for
from goldframe.build.toolchain import question_for
from goldframe.codegen.tables import Tables
from goldframe.config.model import Config
from goldframe.coverage.gcov import is_clang
from goldframe.coverage.scope import callers_of_library, drawing_files_in
from goldframe.devices.interface import Device
from goldframe.devices.kinds import build_device, device_of, planned_device
from goldframe.devices.library.build import build
from goldframe.discover.blocks import Blocks, read_blocks
from goldframe.hooks.flags import watched
from goldframe.hooks.lines import Rank, read_table
from goldframe.hooks.watch import Watch, watch_of
from goldframe.model.findings import Place

_TRACING = "-fsanitize-coverage=trace-pc"
# Left to itself, clang passes over the blocks whose running follows from that of others.
_CLANGS_TRACING = "-fsanitize-coverage=trace-pc,bb,no-prune"


def build_traced(config: Config, tables: Tables) -> tuple[Device, Blocks]:
    """An app that does not show which of its code draws has all of it traced."""
    if config.flipper:  # its code comes built
        return build_device(config, tables), Blocks(0, {})
    with planned_device(config, tables) as plan:
        plan = watched(plan)
        plan = plan._replace(probe_flags=[*plan.probe_flags, "-DGF_BRANCHES", "-fno-lto"])
        config = plan.config  # which has the sources that a catalog's command wrote
        compiled = [name for name in config.c.files if name in plan.sources and _is_code(name)]
        if plan.is_watched:
            plan = plan if config.device else _all_traced(plan)
            built = build(plan)
            watch = watch_of(built.library)
            assert watch
            sources, own = _drawing_lines(plan, watch, built.library, compiled)
            blocks = read_blocks(built.library, sources, own.__contains__)
        else:
            drawing = _probed_files(plan, compiled) or {name: {name} for name in compiled}
            files = set().union(*drawing.values())
            built = build(plan._replace(own_flags={s: _own_flags(plan, s) for s in drawing}))
            blocks = read_blocks(built.library, drawing, lambda place: place.file in files)
    return device_of(plan.config, built, tables), blocks


def _is_code(source: str) -> bool:
    return language_of(source) is not Language.ASSEMBLY


def _all_traced(plan: Plan) -> Plan:
    flags = {
        language: own if language is Language.ASSEMBLY else [*own, _TRACING]
        for language, own in plan.language_flags.items()
    }
    return plan._replace(language_flags=flags)


def _own_flags(plan: Plan, source: str) -> list[str]:
    """An optimiser would make arithmetic of some branches, and copies of others."""
    compiler = plan.compiler_for(source)
    flags = ["-O0", "-fno-lto", "-fno-omit-frame-pointer"]
    flags.append(_CLANGS_TRACING if is_clang(compiler) else _TRACING)
    return flags + ["-fno-sanitize=undefined"] * is_zig(compiler.command)  # it is on at -O0


def _probed_files(plan: Plan, sources: list[str]) -> dict[str, set[str]]:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        found = zip(sources, pool.map(partial(drawing_files_in, plan), sources), strict=True)
        return {source: files for source, files in found if files}


def _drawing_lines(
    plan: Plan, watch: Watch, library: Path, compiled: list[str]
) -> tuple[set[str], set[Place]]:
    """The sources that draw, and the lines that are the app's and not its graphics library's."""
    config = plan.config
    apps = [name for name in compiled if name not in {*watch.library, *plan.own_flags}]
    cache = Cache(config.root, config.work / "build" / "cache")
    recipes = recipes_for(cache, [question_for(plan, source) for source in apps])
    objects = cache.get([each.compile(name) for each, name in zip(recipes, apps, strict=True)])
    sources = callers_of_library(watch, library, dict(zip(apps, objects, strict=True))) or set(apps)
    tabs = set(config.c.files) - set(plan.sources)  # of a sketch, which are compiled as one
    sources |= {*tabs, *watch.mixed, *config.covered}
    ranks = (Rank.APP, Rank.SCREEN)
    rows = read_table(watch.names, watch.lines)
    return sources, {Place(file, line) for rank, file, line in rows if rank in ranks}

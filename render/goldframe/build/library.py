"""Builds the app, the probe and today's tables into one shared library."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from goldframe.build import journal
from goldframe.build.built import Build
from goldframe.build.cache import Cache
from goldframe.build.compiler import surroundings
from goldframe.build.plan import FIXED_LIBC_SOURCE, PROBE_SOURCE, SEARCH_SOURCE, Plan, planned
from goldframe.config.model import Config
from goldframe.digests import digest_of, own_version
from goldframe.errors import CannotRun
from goldframe.files import decode_input, read_input
from goldframe.tables.generate import Tables

_NO_HEADER = r"(?m)error: .*(: No such file or directory|' file not found)$"
_FIND_HEADER = "Add the header's folder to c.include, or leave out the file that needs it."


def build_library(
    config: Config, tables: Tables, while_linking: Callable[[], object] | None = None
) -> Build:
    with planned(config, tables) as plan:
        built = build(plan, while_linking=while_linking)
    if plan.link_flags and journal.is_kept():
        from goldframe.build.link_inputs import loaded_with

        journal.note([loaded_with(built.library, config.root)])
    return built


def build(
    plan: Plan, ready: Sequence[Path] = (), while_linking: Callable[[], object] | None = None
) -> Build:
    """`ready` are objects to link besides the plan's."""
    config = plan.config
    cache = Cache(config.root, config.work / "build" / "cache")
    name = config.c.cdef
    cdef = decode_input(read_input(config.root / name, name), "utf-8-sig", name) if name else ""
    what = (
        plan.sources,
        plan.app_flags,
        plan.probe_flags,
        plan.link_flags,
        config.c.headers,
        ready,
    )
    key = digest_of(own_version(), plan.compiler.identity, surroundings(), cdef, repr(what))
    if recalled := cache.recall(key):
        return Build(recalled[0], recalled[1], recalled[2] if config.strings else None)
    built = _build_by_parts(plan, cache, cdef, ready, while_linking)
    cache.remember(key, [built.library, built.declarations, *filter(None, [built.search])])
    cache.prune()
    return built


def _build_by_parts(
    plan: Plan,
    cache: Cache,
    cdef: str,
    ready: Sequence[Path],
    while_linking: Callable[[], object] | None,
) -> Build:
    from goldframe.build.recipes import Recipes  # a green check has no use for these
    from goldframe.build.toolchain import Question, ask

    questions = [
        Question(tuple(plan.app_flags)),
        Question(tuple(plan.probe_flags)),
        Question(tuple(plan.link_flags), linking=True),
    ]
    app, probe, linking = (
        Recipes(cache, plan.compiler, question.flags, answer)
        for question, answer in zip(questions, ask(cache, plan.compiler, questions), strict=True)
    )
    warnings: dict[str, str] = {}
    recipes = [
        app.declare(plan.config, cdef),
        probe.compile(PROBE_SOURCE),
        probe.compile(FIXED_LIBC_SOURCE),
        *(app.compile(source, warnings) for source in plan.sources),
    ]
    if plan.config.strings:
        recipes.insert(1, probe.library(SEARCH_SOURCE))
    try:
        declarations, *objects = cache.get(recipes)
    except CannotRun as error:
        advice = f"\n{_FIND_HEADER}" if re.search(_NO_HEADER, str(error)) else ""
        raise CannotRun(f"{error}{advice}") from None
    search = objects.pop(0) if plan.config.strings else None
    [library] = cache.get([linking.link([*objects, *ready], declarations, while_linking)])
    printed = "\n".join(filter(None, map(warnings.get, plan.sources)))
    return Build(library, declarations, search, printed)

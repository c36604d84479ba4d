"""Builds the app, the probe and today's tables into one shared library."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from goldframe.build import journal
from goldframe.build.built import Build
from goldframe.build.cache import Cache
from goldframe.build.compiler import surroundings
from goldframe.build.link_inputs import loaded_with
from goldframe.build.plan import Plan
from goldframe.build.undefined import idle_patterns
from goldframe.config.model import FILE_NAME
from goldframe.model.digests import digest_of, own_version
from goldframe.model.files import decode_input, read_input

_IDLE = (
    f"{FILE_NAME}: warning: c.stubs has {{!r}}, which matches no undefined name;"
    " a stub never replaces what c.sources or the C library defines"
)


def build_library(plan: Plan) -> Build:
    config, built = plan.config, build(plan)
    if plan.link_flags and journal.is_kept():
        journal.note([loaded_with(built.library, config.root)])
    idle = [_IDLE.format(each) for each in idle_patterns(config.c.stubs, built.library)]
    return built._replace(warnings="\n".join(filter(None, [*idle, built.warnings])))


def build(plan: Plan, ready: Sequence[Path] = ()) -> Build:
    """`ready` are objects to link besides the plan's."""
    config = plan.config
    cache = Cache(config.root, config.work / "build" / "cache")
    name = config.c.cdef
    cdef = decode_input(read_input(config.root / name, name), "utf-8-sig", name) if name else ""
    what = (
        plan.sources,
        plan.app_flags,
        [plan.flags_for(source) for source in plan.sources],
        plan.cxx and plan.cxx.identity,
        plan.probe_flags,
        plan.link_flags,
        config.c,
        config.screen,
        config.has_gettext,
        ready,
    )
    key = digest_of(own_version(), plan.compiler.identity, surroundings(), cdef, repr(what))
    if recalled := cache.recall(key):
        return Build(recalled[0], recalled[1], recalled[2], recalled[3] if config.strings else None)
    from goldframe.devices.library.recipes import build_by_parts  # a warm build has no use for it

    built = build_by_parts(plan, cache, cdef, ready)
    cache.remember(
        key, [built.library, built.declarations, built.crash_report, *filter(None, [built.search])]
    )
    cache.prune(config.variant, config.variant_names)
    return built

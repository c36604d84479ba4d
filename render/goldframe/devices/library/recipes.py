"""The runs of the compiler that make the library, when the cache has not all of it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

from goldframe.bindings.cxx_headers import refuse_cxx_headers
from goldframe.bindings.recipe import declarations_recipe
from goldframe.build.built import Build
from goldframe.build.cache import Cache
from goldframe.build.plan import (
    FIXED_LIBC_SOURCE,
    GETTEXT_SOURCE,
    PROBE_SOURCE,
    SEARCH_SOURCE,
    Plan,
)
from goldframe.build.recipes import recipes_for
from goldframe.build.stubs import plan_stubs
from goldframe.build.toolchain import Question, question_for
from goldframe.hooks.flags import watched
from goldframe.model.errors import CannotRun

_ADVICE = {
    r"(?m)error: (?!cannot execute).*(: No such file or directory|' file not found)$": (
        "Add the header's folder to c.include, or leave out the file that needs it."
    ),
    r"Assembler messages:|error: (unknown directive|invalid instruction)": (
        "Assembly for the device does not build on this machine. Leave its file out of c.sources,"
        " and name its functions in c.stubs."
    ),
    r"cannot execute .cc1plus": "Install g++, or name a C++ compiler in CXX.",
}


def build_by_parts(
    plan: Plan,
    cache: Cache,
    cdef: str,
    ready: Sequence[Path],
) -> Build:
    plan = watched(plan)
    linker = plan.cxx or plan.compiler
    questions = [
        Question(plan.compiler, tuple(plan.app_flags)),
        Question(plan.compiler, tuple(plan.probe_flags)),
        Question(linker, tuple(plan.link_flags), linking=True, cxx=bool(plan.cxx)),
        *(question_for(plan, source) for source in plan.sources),
    ]
    app, probe, linking, *sources = recipes_for(cache, questions)
    warnings: dict[str, str] = {}
    recipes = [
        declarations_recipe(app, plan.config, cdef),
        probe.support_library("crash_report.c"),
        probe.compile(PROBE_SOURCE),
        probe.compile(FIXED_LIBC_SOURCE),
        *[probe.compile(GETTEXT_SOURCE)] * plan.config.has_gettext,
        *(each.compile(name, warnings) for each, name in zip(sources, plan.sources, strict=True)),
    ]
    if plan.config.strings:
        recipes.insert(2, probe.library(SEARCH_SOURCE))
    try:
        declarations, crash_report, *objects = cache.get(recipes)
    except CannotRun as error:
        refuse_cxx_headers(plan)
        advice = "".join(
            f"\n{text}" for sign, text in _ADVICE.items() if re.search(sign, str(error))
        )
        if "c.include" in advice and plan.config.device and plan.config.device.sketch:
            advice += "\nThe folder of an Arduino library goes in device.libraries."
        raise CannotRun(f"{error}{advice}") from None
    search = objects.pop(0) if plan.config.strings else None
    stubs = plan_stubs(plan, cache, objects[len(objects) - len(plan.sources) :])
    [library] = cache.get([linking.link([*objects, *ready], declarations, stubs)])
    if plan.is_watched:
        from goldframe.hooks.finish import finish  # with pyelftools

        finished = finish(plan, cache, library)
        if isinstance(finished, Plan):
            return build_by_parts(finished, cache, cdef, ready)
        library = finished
    printed = "\n".join(filter(None, map(warnings.get, plan.sources)))
    return Build(library, declarations, crash_report, search, printed)

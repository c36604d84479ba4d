"""What c.stubs asks for, and what a stub has to do to return 0."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator
from pathlib import Path

from goldframe.build.cache import Cache, Recipe
from goldframe.build.elf import called_in, sections_of, symbols_in
from goldframe.build.inputs import Inputs
from goldframe.build.plan import Plan
from goldframe.build.recipes import recipes_for
from goldframe.build.toolchain import ask, question_for
from goldframe.build.undefined import Stubs
from goldframe.model.digests import digest_of
from goldframe.model.symbols import matches

# Only when it optimises does a compiler describe the functions that are called.
_WITH_TYPES = ("-O1", "-g2", "-w", "-fno-lto", "-gz=none")


def plan_stubs(plan: Plan, cache: Cache, objects: list[Path]) -> Stubs:
    """`objects` are those of the plan's sources. A few are compiled again, to learn types."""
    patterns = plan.config.c.stubs
    if not patterns or os.uname().machine != "x86_64":
        return Stubs(patterns, {})
    calls = dict(zip(plan.sources, _stubs_called(patterns, objects), strict=True))
    sources = list(_covering(calls))
    toolchains = ask(cache, [question_for(plan, source) for source in sources])
    questions = [
        question_for(
            plan,
            source,
            *_WITH_TYPES,
            "-femit-class-debug-always" if toolchain.gcc else "-fstandalone-debug",
        )
        for source, toolchain in zip(sources, toolchains, strict=True)
    ]
    recipes = zip(recipes_for(cache, questions), sources, strict=True)
    described = cache.get([each.compile(source) for each, source in recipes])
    tables = (json.loads(path.read_bytes()) for path in cache.get([*map(_results, described)]))
    wanted = set().union(*calls.values())
    return Stubs(
        patterns, {name: how for each in tables for name, how in each.items() if name in wanted}
    )


def _stubs_called(patterns: tuple[str, ...], objects: list[Path]) -> list[set[str]]:
    files = [path.read_bytes() for path in objects]
    calls = list(map(called_in, files))
    symbols = (symbol for file in files for symbol in symbols_in(sections_of(file), b".symtab"))
    undefined = set().union(*calls) - {os.fsdecode(each.name) for each in symbols if each.defined}
    stubs = {name for name in undefined if any(matches(pattern, name) for pattern in patterns)}
    return [names & stubs for names in calls]


def _covering(calls: dict[str, set[str]]) -> Iterator[str]:
    """Few sources that between them make every call."""
    left = set().union(*calls.values())
    while left:
        yield (best := max(calls, key=lambda source: len(calls[source] & left)))
        left -= calls[best]


def _results(described: Path) -> Recipe:
    def make(output: Path) -> Inputs:
        from goldframe.debuginfo.results import unusual_results  # with pyelftools

        output.write_text(json.dumps(unusual_results(described.read_bytes())), encoding="ascii")
        return Inputs()

    return Recipe(digest_of("results", described.name), ".results", make)

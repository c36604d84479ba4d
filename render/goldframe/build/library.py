"""Builds the app, the probe and today's tables into one shared library."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from goldframe.build.built import Build
from goldframe.build.cache import Cache, Recipe
from goldframe.build.compiler import Compiler
from goldframe.build.plan import (
    FIXED_LIBC_SOURCE,
    PROBE_FOLDER,
    PROBE_SOURCE,
    Plan,
    planned,
    write_input,
)
from goldframe.config.model import Config
from goldframe.digests import digest_of, own_version
from goldframe.errors import CannotRun
from goldframe.files import decode_input, read_input
from goldframe.tables.generate import Tables

_NO_HEADER = re.compile(r"error: .*(: No such file or directory|' file not found)$", re.M)
_FIND_HEADER = "Add the header's folder to c.include, or leave out the file that needs it."


def build_library(
    config: Config, tables: Tables, while_linking: Callable[[], object] | None = None
) -> Build:
    with planned(config, tables) as plan:
        return build(plan, while_linking=while_linking)


def build(
    plan: Plan, ready: Sequence[Path] = (), while_linking: Callable[[], object] | None = None
) -> Build:
    """`ready` are objects to link besides the plan's."""
    compiler, config = plan.compiler, plan.config
    cache = Cache(config.root, config.work / "build" / "cache", plan.include, plan.sources)
    warnings: dict[str, str] = {}
    recipes = [
        _declare(compiler, config, plan.app_flags),
        compile_recipe(compiler, PROBE_SOURCE, plan.probe_flags),
        compile_recipe(compiler, FIXED_LIBC_SOURCE, plan.probe_flags),
        *(compile_recipe(compiler, source, plan.app_flags, warnings) for source in plan.sources),
    ]
    try:
        declarations, *objects = cache.get(recipes)
    except CannotRun as error:
        advice = f"\n{_FIND_HEADER}" if _NO_HEADER.search(str(error)) else ""
        raise CannotRun(f"{error}{advice}") from None
    parts = (path.name for path in (declarations, *objects))
    library = cache.folder / f"{digest_of(*parts, *map(str, ready))}.so"
    if library.exists():
        library.touch()
        declarations.touch()
    else:
        from goldframe.build.linker import link

        link(compiler, [*objects, *ready], declarations, plan.link_flags, library, while_linking)
        cache.prune([declarations, *objects])
    return Build(library, declarations, "\n".join(filter(None, map(warnings.get, plan.sources))))


def _dependency_flags(makefile: Path) -> list[str]:
    return ["-MMD", "-MT", "output", "-MF", str(makefile)]


def compile_recipe(
    compiler: Compiler, source: str, flags: list[str], warnings: dict[str, str] | None = None
) -> Recipe:
    """If the source is compiled, what the compiler says of it goes into `warnings`."""

    def make(output: Path, makefile: Path) -> None:
        own = ("-pipe", "-c", source, "-o", str(output))
        printed = compiler.call((*flags, *_dependency_flags(makefile), *own))
        if warnings is not None:
            warnings[source] = printed.warnings

    return Recipe(digest_of(compiler.identity, source, *flags), ".o", make)


def _declare(compiler: Compiler, config: Config, flags: list[str]) -> Recipe:
    headers = ("gf_host.h", *config.c.headers)
    source = f"{PROBE_FOLDER}/declarations.c"
    name = config.c.cdef
    cdef = decode_input(read_input(config.root / name, name), "utf-8-sig", name) if name else ""
    includes = "".join(f'#include "{header}"\n' for header in headers)
    write_input(config.root / source, includes)
    flags = [*flags, "-w", "-iquote", "."]

    def make(output: Path, makefile: Path) -> None:
        from tempfile import TemporaryDirectory

        from goldframe.build.declarations import write_declarations
        from goldframe.build.oracle import Oracle
        from goldframe.build.preprocessed import split_preprocessed

        preprocessed = compiler.run(*flags, *_dependency_flags(makefile), "-E", "-dD", source)
        with TemporaryDirectory(dir=config.work / "build") as folder:
            read = split_preprocessed(preprocessed)
            oracle = Oracle(compiler, flags, includes, read, Path(folder))
            write_declarations(oracle, config.c.headers, (name, cdef) if name else None, output)

    return Recipe(digest_of(own_version(), compiler.identity, cdef, *flags), ".py", make)

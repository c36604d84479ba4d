"""Builds the app, the probe and today's tables into one shared library."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from goldframe import probe
from goldframe.build.cache import Cache, Recipe
from goldframe.build.compiler import Compiler, find_compiler, split_variable
from goldframe.config.model import LAYOUTS, Config
from goldframe.digests import digest_of, own_version
from goldframe.files import decode_input, locked, read_input, write_if_changed
from goldframe.scenes.app import Build
from goldframe.tables.generate import Tables

_MIRROR = ".goldframe/build/mirror"
_PROBE = f"{_MIRROR}/.probe"
# Without -Bsymbolic, an app's own step() or index() would lose to the C library's.
_LINK_FLAGS = () if sys.platform == "darwin" else ("-Wl,-Bsymbolic",)


class Plan(NamedTuple):
    """What to compile, and how. The environment's CC and CFLAGS are honoured."""

    config: Config
    compiler: Compiler
    include: list[str]
    sources: list[str]
    app_flags: list[str]
    probe_flags: list[str]
    link_flags: list[str]


@contextmanager
def planned(config: Config, tables: Tables) -> Iterator[Plan]:
    """Holds the build lock, since the plan names files that another run would rewrite."""
    compiler = find_compiler(config.root)
    with locked(config.work / "build" / "lock"):
        generated = _write_mirror(config, tables)
        include = _include_folders(config)
        common = ["-fPIC", "-DGOLDFRAME", *(f"-I{folder}" for folder in include)]
        extra = split_variable("CFLAGS")
        # Today's headers come first, and their guards then shut out the checked-in copies.
        fresh = [word for name in generated if name.endswith(".h") for word in ("-include", name)]
        defines = [f"-D{name}" for name in config.c.defines]
        yield Plan(
            config,
            compiler,
            include,
            sources=[*config.c.files, *(name for name in generated if name.endswith(".c"))],
            app_flags=["-O1", *common, *fresh, *defines, *config.c.flags, *extra],
            probe_flags=[*common, *_probe_flags(config), *extra],
            link_flags=[*config.c.flags, *extra],
        )


def build_library(config: Config, tables: Tables) -> Build:
    with planned(config, tables) as plan:
        return build(plan)


def build(plan: Plan, ready: Sequence[Path] = ()) -> Build:
    """`ready` are objects to link besides the plan's."""
    compiler = plan.compiler
    cache = Cache(plan.config.root, plan.config.work / "build" / "cache", plan.include)
    declarations, *objects = cache.get(
        [
            _declare(compiler, plan.config, plan.app_flags),
            _compile(compiler, f"{_PROBE}/probe.c", plan.probe_flags),
            *(_compile(compiler, source, plan.app_flags) for source in plan.sources),
        ]
    )
    library = cache.folder / f"{digest_of(*(path.name for path in objects), *map(str, ready))}.so"
    if library.exists():
        library.touch()
        declarations.touch()
    else:
        _link(compiler, [*objects, *ready], plan.link_flags, library)
        cache.prune([declarations, *objects])
    return Build(library, declarations)


def _write_mirror(config: Config, tables: Tables) -> list[str]:
    """Lays out today's tables as the project lays out its own. Returns those to build with."""
    files = {
        f"{_PROBE}/{name}": (probe.FOLDER / name).read_text(encoding="utf-8")
        for name in ("gf_probe.h", "gf_host.h", "probe.c")
    }
    folder = os.path.normpath(f"{_MIRROR}/{config.tables}")
    generated = {f"{folder}/{name}": text for name, text in tables.host.items() if config.tables}
    for name, text in (files | generated).items():
        write_if_changed(config.root / name, text)
    return list(generated)


def _include_folders(config: Config) -> list[str]:
    """The mirror serves a project whose tables have not been generated yet."""
    above = [
        folder
        for folder in config.c.include
        if config.tables and Path(config.tables).is_relative_to(folder)
    ]
    mirrored = [os.path.normpath(f"{_MIRROR}/{folder}") for folder in above]
    return [_PROBE, *mirrored, *config.c.include]


def _probe_flags(config: Config) -> list[str]:
    settings = {
        "WIDTH": config.screen.width,
        "HEIGHT": config.screen.height,
        "LAYOUT": LAYOUTS.index(config.screen.layout),
        "INVERTED": int(config.screen.inverted),
        "HAS_STRINGS": int(config.strings is not None),
    }
    return ["-O3", *(f"-DGF_{name}={value}" for name, value in settings.items())]


def _dependency_flags(makefile: Path) -> list[str]:
    return ["-MMD", "-MT", "output", "-MF", str(makefile)]


def _compile(compiler: Compiler, source: str, flags: list[str]) -> Recipe:
    def make(output: Path, makefile: Path) -> None:
        compiler.run(*flags, *_dependency_flags(makefile), "-c", source, "-o", str(output))

    return Recipe(digest_of(compiler.identity, source, *flags), ".o", make)


def _declare(compiler: Compiler, config: Config, flags: list[str]) -> Recipe:
    headers = ("gf_host.h", *config.c.headers)
    source = f"{_PROBE}/declarations.c"
    name = config.c.cdef
    cdef = decode_input(read_input(config.root / name, name), "utf-8-sig", name) if name else ""
    includes = "".join(f'#include "{header}"\n' for header in headers)
    write_if_changed(config.root / source, includes)
    flags = [*flags, "-w", "-iquote", "."]

    def make(output: Path, makefile: Path) -> None:
        from goldframe.build.declarations import write_declarations

        preprocessed = compiler.run(*flags, *_dependency_flags(makefile), "-E", "-dD", source)
        write_declarations(
            preprocessed,
            (name, cdef) if name else None,
            lambda c: compiler.run(*flags, "-fsyntax-only", "-xc", "-", stdin=includes + c),
            output,
        )

    return Recipe(digest_of(own_version(), compiler.identity, cdef, *flags), ".py", make)


def _link(compiler: Compiler, objects: list[Path], flags: list[str], library: Path) -> None:
    draft = library.with_suffix(".tmp")
    compiler.run("-shared", *map(str, objects), *flags, *_LINK_FLAGS, "-lm", "-o", str(draft))
    draft.replace(library)

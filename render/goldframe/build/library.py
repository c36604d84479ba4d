"""Builds the app, the probe and today's tables into one shared library."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from goldframe import probe
from goldframe.build.built import Build
from goldframe.build.cache import Cache, Recipe
from goldframe.build.compiler import Compiler, find_compiler, split_variable
from goldframe.config.model import LAYOUTS, Config
from goldframe.digests import digest_of, own_version
from goldframe.files import decode_input, locked, read_input, write_if_changed
from goldframe.tables.generate import Tables

_MIRROR = ".goldframe/build/mirror"
_PROBE = f"{_MIRROR}/.probe"
# A fused multiply-add rounds differently, and only some compilers and processors would use one.
_APP_FLAGS = ("-O1", "-ffp-contract=off", "-include", f"{_PROBE}/gf_probe.h")
PROBE_SOURCE = f"{_PROBE}/probe.c"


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
def planned(config: Config, tables: Tables, cross: Compiler | None = None) -> Iterator[Plan]:
    """Holds the build lock, since the plan names files that another run would rewrite.

    A `cross` compiler builds for another machine, which CC and CFLAGS do not speak of.
    """
    compiler = cross or find_compiler(config.root)
    with locked(config.work / "build" / "lock"):
        generated = _write_mirror(config, tables)
        include = _include_folders(config)
        common = ["-fPIC", "-DGOLDFRAME", *(f"-I{folder}" for folder in include)]
        extra = [] if cross else split_variable("CFLAGS")
        # Today's headers come first, and their guards then shut out the checked-in copies.
        fresh = [word for name in generated if name.endswith(".h") for word in ("-include", name)]
        defines = [f"-D{name}" for name in config.c.defines]
        yield Plan(
            config,
            compiler,
            include,
            sources=[*config.c.files, *(name for name in generated if name.endswith(".c"))],
            app_flags=[*_APP_FLAGS, *common, *fresh, *defines, *config.c.flags, *extra],
            probe_flags=[*common, *_probe_flags(config), *extra],
            link_flags=[*config.c.flags, *extra],
        )


def build_library(config: Config, tables: Tables) -> Build:
    with planned(config, tables) as plan:
        return build(plan)


def build(plan: Plan, ready: Sequence[Path] = ()) -> Build:
    """`ready` are objects to link besides the plan's."""
    compiler = plan.compiler
    cache = Cache(
        plan.config.root, plan.config.work / "build" / "cache", plan.include, plan.sources
    )
    declarations, *objects = cache.get(
        [
            _declare(compiler, plan.config, plan.app_flags),
            compile_recipe(compiler, PROBE_SOURCE, plan.probe_flags),
            *(compile_recipe(compiler, source, plan.app_flags) for source in plan.sources),
        ]
    )
    parts = (path.name for path in (declarations, *objects))
    library = cache.folder / f"{digest_of(*parts, *map(str, ready))}.so"
    if library.exists():
        library.touch()
        declarations.touch()
    else:
        from goldframe.build.linker import link

        link(compiler, [*objects, *ready], declarations, plan.link_flags, library)
        cache.prune([declarations, *objects])
    return Build(library, declarations)


def _write_mirror(config: Config, tables: Tables) -> list[str]:
    """Lays out today's tables as the project lays out its own. Returns those to build with."""
    parts = (f"parts/{path.name}" for path in (probe.FOLDER / "parts").glob("*.h"))
    files = {
        f"{_PROBE}/{name}": (probe.FOLDER / name).read_text(encoding="utf-8")
        for name in ("gf_probe.h", "gf_host.h", "probe.c", *parts)
    }
    folder = os.path.normpath(f"{_MIRROR}/{config.tables}")
    generated = {f"{folder}/{name}": text for name, text in tables.host.items() if config.tables}
    for name, text in (files | generated).items():
        _write_input(config.root / name, text)
    return list(generated)


def _write_input(path: Path, text: str) -> None:
    """Dated back, or the cache might take it for saved while the compiler ran, and start again."""
    if write_if_changed(path, text):
        earlier = path.stat().st_mtime - 2
        os.utime(path, (earlier, earlier))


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


def compile_recipe(compiler: Compiler, source: str, flags: list[str]) -> Recipe:
    def make(output: Path, makefile: Path) -> None:
        compiler.run(*flags, *_dependency_flags(makefile), "-pipe", "-c", source, "-o", str(output))

    return Recipe(digest_of(compiler.identity, source, *flags), ".o", make)


def _declare(compiler: Compiler, config: Config, flags: list[str]) -> Recipe:
    headers = ("gf_host.h", *config.c.headers)
    source = f"{_PROBE}/declarations.c"
    name = config.c.cdef
    cdef = decode_input(read_input(config.root / name, name), "utf-8-sig", name) if name else ""
    includes = "".join(f'#include "{header}"\n' for header in headers)
    _write_input(config.root / source, includes)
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

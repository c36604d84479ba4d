"""What to compile, with which flags, and the generated files that go with it."""

from __future__ import annotations

import os
import re
import time
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from goldframe import probe
from goldframe.build.command import with_command_run
from goldframe.build.compiler import (
    Compiler,
    find_compiler,
    find_cxx_compiler,
    split_variable,
)
from goldframe.build.languages import Language, language_of, suited_to
from goldframe.codegen.tables import Tables
from goldframe.config.model import Config
from goldframe.config.ready_hooks import READY_HOOKS
from goldframe.model.errors import CannotRun
from goldframe.model.files import locked, write_if_changed

_GENERATED = ".goldframe/build/generated"
PROBE_FOLDER = f"{_GENERATED}/.probe"
# A fused multiply-add rounds differently, and only some compilers and processors would use one.
_APP_FLAGS = ("-O1", "-ffp-contract=off")
# To name the line of a crash. A call that ends a function would otherwise hide that function.
_LINE_FLAGS = ("-g1", "-fno-optimize-sibling-calls")
# Newer loaders refuse an executable stack, and clang warns of each flag that only C has a use for.
_ASSEMBLY_FLAGS = ("-Wa,--noexecstack", "-Wno-unused-command-line-argument")
_PROBE_HEADER = f"{PROBE_FOLDER}/gf_probe.h"
_C_LINKAGE_HEADER = f"{PROBE_FOLDER}/gf_c_linkage.h"
PROBE_SOURCE = f"{PROBE_FOLDER}/probe.c"
SEARCH_SOURCE = f"{PROBE_FOLDER}/search.c"
FIXED_LIBC_SOURCE = f"{PROBE_FOLDER}/fixed_libc.c"
GETTEXT_SOURCE = f"{PROBE_FOLDER}/gettext.c"
_FOR_THE_LINKER = r"(?s)-[lL].+|-Wl,.*|(?![-@]).*\.(a|o|so[.\d]*|dylib)"
_TAKES_A_VALUE = r"-([BDIU]|M[FQT]|X\w+|mllvm|i(nclude|macros|system|quote|dirafter))"
_EPOCH = 946684800  # 2000-01-01 00:00:00 UTC, where a scene's clocks stand too


class Plan(NamedTuple):
    """What to compile, and how. The environment's CC, CXX, CFLAGS and CXXFLAGS are honoured."""

    config: Config
    compiler: Compiler
    cxx: Compiler | None  # if any source is C++; it then links too
    sources: list[str]
    language_flags: dict[Language, list[str]]
    probe_flags: list[str]
    link_flags: list[str]
    is_watched: bool = False  # see hooks/flags.py
    own_flags: Mapping[str, list[str]] = {}  # more, for some sources

    @property
    def app_flags(self) -> list[str]:
        """For C that reads the app's headers, and is not one of its sources."""
        return self.language_flags[Language.C]

    def flags_for(self, source: str) -> list[str]:
        """All the flags that one of `sources` is compiled with."""
        return [*self.language_flags[language_of(source)], *self.own_flags.get(source, ())]

    def compiler_for(self, source: str) -> Compiler:
        return self.cxx if self.cxx and language_of(source) is Language.CXX else self.compiler


def ready_to_build(config: Config, variants: Collection[str] = ()) -> list[Config]:
    """One for each of those variants, or of all, with catalog.command run once for them."""
    config.for_variants(variants)  # a mistyped name need not wait
    return _after_command(config).for_variants(variants)


def _after_command(config: Config) -> Config:
    if config.has_run_command or not (config.catalog and config.catalog.command):
        return config
    return with_command_run(config)._replace(has_run_command=True)


@contextmanager
def planned(config: Config, tables: Tables, cross: Compiler | None = None) -> Iterator[Plan]:
    """Holds the build lock, since the plan names files that another run would rewrite.

    A `cross` compiler builds for another machine, which the environment does not speak of.
    """
    config = _after_command(config)._replace(has_run_command=False)
    compiler, c = cross or find_compiler(config.root), config.c
    ready = [f"{PROBE_FOLDER}/{name}" for name in _ready_files(config) if not name.endswith(".h")]
    languages = {Language.C, *map(language_of, (*c.files, *ready))}
    cxx = find_cxx_compiler(compiler) if Language.CXX in languages else None
    c_extra = [] if cross else _without_mmd(split_variable("CFLAGS"))
    cxx_extra = _without_mmd(split_variable("CXXFLAGS")) if cxx else []
    c_own, cxx_own = [*c.c_flags, *c_extra], [*c.cxx_flags, *cxx_extra] if cxx else []
    with locked(config.work / "build" / "lock"):
        generated = _write_generated(config, tables)
        common = ["-fPIC", "-DGOLDFRAME", *(f"-I{folder}" for folder in _include_folders(config))]
        # Today's headers come first, and their guards then shut out the checked-in copies.
        fresh = [_PROBE_HEADER, *(name for name in generated if name.endswith(".h"))]

        def flags_of(language: Language) -> list[str]:
            own = cxx_own if language is Language.CXX else c_own
            own = _without_mmd([*suited_to(language, c.flags), *own])
            defines = [f"-D{name}" for name in c.defines]
            defines += _fixed_dates([*compiler.command, *defines, *own])
            forced = _forced_includes(config, language, fresh)
            own += _ASSEMBLY_FLAGS if language is Language.ASSEMBLY else ()
            return [
                *_APP_FLAGS,
                *([] if cross else _LINE_FLAGS),
                *common,
                *forced,
                *defines,
                *_for_compiling(own),
            ]

        yield Plan(
            config,
            compiler,
            cxx,
            sources=[*c.files, *(name for name in generated if name.endswith(".c")), *ready],
            language_flags={each: flags_of(each) for each in Language if each in languages},
            probe_flags=[*common, *_probe_flags(config), *_for_compiling(c_extra)],
            link_flags=_without_mmd([*c.flags, *c_own, *cxx_own]),
        )


def _forced_includes(config: Config, language: Language, headers: list[str]) -> list[str]:
    """Projects keep copies of these headers, which must stay as they are, so C++ gets a wrapper."""
    if language is Language.ASSEMBLY:
        return []
    if language is Language.CXX:
        lines = (f'#include "{os.path.relpath(name, PROBE_FOLDER)}"\n' for name in headers)
        write_input(config.root / _C_LINKAGE_HEADER, f'extern "C" {{\n{"".join(lines)}}}\n')
        headers = [_C_LINKAGE_HEADER]
    return [word for name in headers for word in ("-include", name)]


def _without_mmd(flags: Iterable[str]) -> list[str]:
    """It would keep system headers out of the list of what the compiler read."""
    return [flag for flag in flags if flag != "-MMD"]


def _for_compiling(flags: list[str]) -> list[str]:
    """Without the linker's. zig would merge a library into each object, and not list it as read."""
    kept, words = [], iter(flags)
    for word in words:
        if word in ("-l", "-L", "-Xlinker"):
            next(words, None)
        elif re.fullmatch(_TAKES_A_VALUE, word):
            kept += [word, *islice(words, 1)]
        elif not re.fullmatch(_FOR_THE_LINKER, word):
            kept.append(word)
    return kept


def _fixed_dates(flags: list[str]) -> list[str]:
    """Defines, since not every compiler heeds SOURCE_DATE_EPOCH, and gcc not for __TIMESTAMP__."""
    try:
        moment = time.asctime(time.gmtime(int(os.environ.get("SOURCE_DATE_EPOCH") or _EPOCH)))
    except (ValueError, OverflowError, OSError):
        raise CannotRun("the environment's SOURCE_DATE_EPOCH must be a number of seconds") from None
    date, clock = moment[4:11] + moment[20:], moment[11:19]
    values = {"__DATE__": date, "__TIME__": clock, "__TIMESTAMP__": moment}
    chosen = {flag.removeprefix("-D").partition("=")[0] for flag in flags}
    defines = [f'-D{name}="{value}"' for name, value in values.items() if name not in chosen]
    return ["-Wno-builtin-macro-redefined", *defines]


def _ready_files(config: Config) -> list[str]:
    return [f"hooks/{file}" for name in config.c.hooks for file in READY_HOOKS[name].files]


def _write_generated(config: Config, tables: Tables) -> list[str]:
    """Lays out today's tables as the project lays out its own. Returns those to build with."""
    own = (path for path in probe.FOLDER.rglob("*.[ch]") if path.parent.name != "hooks")
    paths = (*own, *(probe.FOLDER / name for name in _ready_files(config)))
    files = {
        f"{PROBE_FOLDER}/{path.relative_to(probe.FOLDER)}": path.read_text(encoding="utf-8")
        for path in paths
    }
    if tables.gettext:
        files[GETTEXT_SOURCE] = tables.gettext
    folder = os.path.normpath(f"{_GENERATED}/{config.tables}")
    generated = {f"{folder}/{name}": text for name, text in tables.host.items() if config.tables}
    for name, text in (files | generated).items():
        write_input(config.root / name, text)
    return list(generated)


def write_input(path: Path, text: str) -> None:
    """Dated back, or the cache might take it for saved while the compiler ran, and start again."""
    if write_if_changed(path, text):
        earlier = path.stat().st_mtime - 2
        os.utime(path, (earlier, earlier))


def _include_folders(config: Config) -> list[str]:
    """The cache's copies serve a project whose own tables have not been generated yet."""
    above = [
        folder
        for folder in config.c.include
        if config.tables and Path(config.tables).is_relative_to(folder)
    ]
    copies = [os.path.normpath(f"{_GENERATED}/{folder}") for folder in above]
    return [PROBE_FOLDER, *copies, *config.c.include]


def _probe_flags(config: Config) -> list[str]:
    settings = {
        "WIDTH": config.screen.width,
        "HEIGHT": config.screen.height,
        "LAYOUT": f"LAYOUT_{config.screen.layout.upper()}",
        "INVERTED": int(config.screen.inverted),
        "ROTATE": config.screen.rotate,
        "FLIP": (None, "x", "y").index(config.screen.flip),
        "HAS_STRINGS": int(config.strings is not None),
        "UTF8": int(config.c.utf8),
    }
    return ["-O3", *(f"-DGF_{name}={value}" for name, value in settings.items())]

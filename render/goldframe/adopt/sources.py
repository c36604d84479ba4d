"""Chooses the files to build: those that draw, and those that they need."""

from __future__ import annotations

import ctypes
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache

from goldframe.adopt.compiling import Compiling
from goldframe.adopt.draft import Draft
from goldframe.adopt.graphics import READY_NAMES
from goldframe.adopt.program import Program
from goldframe.adopt.project import SOURCES, folder_of, is_hardware, nearest_first
from goldframe.model.symbols import short_name

MOST_SOURCES = 300
HARDWARE = "the chip's or the board's own code would wait for hardware"
_ENGLISH = re.compile(r"(?<![a-z])(en|eng|english)(?![a-z])", re.I)
_LEAST_FOR_A_GLOB = 3


class Sources:
    def __init__(self, draft: Draft, program: Program, compiling: Compiling) -> None:
        self._draft, self._program, self._compiling = draft, program, compiling
        self._sought: set[str] = set()

    def add(self, files: Iterable[str]) -> None:
        """Earlier files win where two define the same function."""
        pending = list(dict.fromkeys(files))
        while pending:
            room = max(0, MOST_SOURCES - len(self._compiling.compiled))
            for file in pending[room:]:
                self._draft.left_out[file] = f"adopt takes at most {MOST_SOURCES} files"
            self._compiling.attempt(pending[:room])
            for file in pending[:room]:
                self._take(file)
            pending = list(dict.fromkeys(self._needed()))

    @property
    def undefined(self) -> set[str]:
        """The symbols that the chosen files use, and that neither they nor the PC define."""
        compiled = [
            self._compiling.compiled[f]
            for f in self._draft.sources
            if f in self._compiling.compiled
        ]
        used = {name for each in compiled for name in each.undefined}
        defined = {name for each in compiled for name in each.defined}
        return {name for name in used - defined if not (_is_the_pcs(name) or self._is_ready(name))}

    def stubs(self, supplied: set[str]) -> list[str]:
        """Every function that is undefined, since later scenes will reach more than the first.

        A variable is not among them, because one that is missing may well be a font or a text.
        """
        called = {name for each in self._compiling.compiled.values() for name in each.called}
        return _as_patterns(set(map(short_name, self.undefined & called)) - supplied)

    def _is_ready(self, symbol: str) -> bool:
        """A graphics library's files are taken whole, and untried."""
        return bool(self._draft.ready_hook and READY_NAMES.match(short_name(symbol)))

    def _take(self, file: str) -> None:
        draft, compiled = self._draft, self._compiling.compiled
        if file in draft.sources or file in draft.left_out:
            return
        if file not in compiled:
            draft.left_out[file] = f"it does not compile here ({self._compiling.errors[file]})"
            return
        for other in filter(compiled.__contains__, draft.sources):
            if both := compiled[file].exclusive & compiled[other].exclusive:
                draft.left_out[file] = f"it defines {short_name(min(both))}, as {other} does"
                return
        draft.sources.append(file)

    def _needed(self) -> Iterator[str]:
        draft, wanted = self._draft, self.undefined - self._sought
        self._sought |= wanted
        for symbol in sorted(wanted):
            for file in self._defining(short_name(symbol)):
                if is_hardware(file) and file not in self._program.own_files:
                    draft.left_out.setdefault(_with_its_kind(file), HARDWARE)
                elif file not in draft.sources and file not in draft.left_out:
                    yield file

    def _defining(self, name: str) -> list[str]:
        """A build may take a table that it generates, or a library's file, without naming it."""
        program, build = self._program, self._draft.build
        near = self._draft.sources[0]
        if listed := [file for file in program.sources if program.defines(file, name)]:
            return nearest_first(listed, near)[: None if build.sources else 1]
        others = (f for f in (*program.project.files, *program.headers) if f.endswith(SOURCES))
        beside = (f"{stem}.c" for header in program.headers for stem in [header.rpartition(".")[0]])
        found = {
            file
            for file in {*others, *filter(program.project.has, beside)}
            if not is_hardware(file) and (definition := program.defines(file, name))
            if definition.parameters is None or folder_of(file) in build.include
        }
        ranked = sorted(nearest_first(found, near), key=lambda file: not _ENGLISH.search(file))
        return ranked[:1]


def _with_its_kind(file: str) -> str:
    """A vendor's folder is named once, for all its files."""
    folder = f"{folder_of(file)}/"
    return folder if is_hardware(folder) else file


def _as_patterns(names: set[str]) -> list[str]:
    """Such as HAL_* for many names, which then covers those that the firmware comes to use."""
    prefixes = {n: "".join(re.findall(r"^_*[A-Za-z0-9]+(?:::|_)", n)) for n in sorted(names)}
    counts = Counter(prefixes.values())
    patterns = (
        f"{prefix}*" if prefix and counts[prefix] >= _LEAST_FOR_A_GLOB else name
        for name, prefix in prefixes.items()
    )
    return list(dict.fromkeys(patterns))


def _is_the_pcs(symbol: str) -> bool:
    is_the_linkers = symbol.startswith(("gf_", "_GLOBAL_OFFSET_TABLE_", "__dso_handle"))
    return is_the_linkers or any(hasattr(library, symbol) for library in _system_libraries())


@cache
def _system_libraries() -> list[ctypes.CDLL]:
    libraries = []
    for name in ("libc.so.6", "libm.so.6", "libstdc++.so.6"):
        with suppress(OSError):
            libraries.append(ctypes.CDLL(name))
    return libraries

"""Tells the app's drawing code from its other code, and from its graphics library."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Collection, Mapping
from pathlib import Path

from goldframe.build.compiler import as_argument
from goldframe.build.plan import Plan
from goldframe.coverage.gcov import Counts
from goldframe.debuginfo.elf_file import ElfFile
from goldframe.hooks.lines import Rank, read_table
from goldframe.hooks.watch import Watch

_MARKER = re.compile(r'^# \d+ "((?:[^"\\]|\\.)*)".*$', re.M)
_ESCAPE = re.compile(rb"\\([0-7]{3}|.)")


def drawing_files_in(plan: Plan, source: str) -> set[str]:
    """The source and its headers, as far as they are in scope. Macros hide the calls, hence -E."""
    text = plan.compiler_for(source).run(*plan.flags_for(source), "-E", as_argument(source))
    _, *parts = _MARKER.split(text)
    codes: dict[str, str] = {}
    for name, code in zip(parts[::2], parts[1::2], strict=True):
        codes[name] = codes.get(name, "") + code
    files = {_file_name(name): "gf_probe_" in code for name, code in codes.items()}
    return {
        file
        for file, draws in files.items()
        if (draws and not file.endswith("gf_probe.h")) or file in plan.config.covered
    }


def _file_name(written: str) -> str:
    def unescape(escape: re.Match[bytes]) -> bytes:
        return bytes([int(escape[1], 8)]) if len(escape[1]) == 3 else escape[1]

    name = _ESCAPE.sub(unescape, written.encode(errors="surrogateescape"))
    return os.path.normpath(os.fsdecode(name))


def callers_of_library(watch: Watch, library: Path, objects: Mapping[str, Path]) -> set[str]:
    """Of these sources, those that use a hooked function or any of the graphics library's."""
    elf = ElfFile(library.read_bytes())
    hooked = {hook.function.rpartition("::")[2] for hook in watch.hooks}

    def is_for_drawing(address: int) -> bool:
        unit = elf.unit_at(address)
        return bool(unit and unit.source in watch.library)

    drawing = {
        s.name for s in elf.symbols if s.address and not s.scope and is_for_drawing(s.address)
    }
    spelled = [f"{len(name)}{name}" for name in hooked]

    def draws(name: str) -> bool:
        is_method = name.startswith("_Z") and any(each in name for each in spelled)
        return name in drawing or name in hooked or is_method

    return {
        source
        for source, path in objects.items()
        if any(draws(symbol.name) for symbol in ElfFile(path.read_bytes()).symbols)
    }


def own_lines(
    watch: Watch, counts: Mapping[str, Counts], mixed: Collection[str]
) -> dict[str, Counts]:
    """The counts of the app's files. Of the `mixed` ones, only the screens' lines are the app's."""
    rows = read_table(watch.names, watch.lines)
    own = {(file, line) for rank, file, line in rows if rank is Rank.APP}
    own |= {(file, line) for rank, file, line in rows if rank is Rank.SCREEN and file in mixed}
    kept = {
        name: Counts(
            Counter({line: n for line, n in file.lines.items() if (name, line) in own}),
            Counter({way: n for way, n in file.branches.items() if (name, way[0]) in own}),
        )
        for name, file in counts.items()
    }
    return {name: file for name, file in kept.items() if file.lines}

"""Defines what no source does: as a stub if the config asks for one, and otherwise as a trap."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from goldframe.build.compiler import Compiler
from goldframe.build.elf import called_in
from goldframe.build.support import support_object
from goldframe.model.symbols import matches

_LISTED = re.compile(rb"gf-stub:([^\0]+)")  # as c/stubs.h leaves it


class Stubs(NamedTuple):
    patterns: tuple[str, ...]
    results: dict[str, int]  # as debuginfo/results.py gives them


def define_undefined(
    compiler: Compiler,
    names: Collection[str],
    wanted: Stubs,
    objects: list[Path],
    folder: Path,
) -> Path:
    stubs = {name for name in names if any(matches(pattern, name) for pattern in wanted.patterns)}
    called = {name for path in objects if stubs for name in called_in(path.read_bytes())} & stubs
    traps = sorted(set(names) - stubs)
    stretches = [*traps, *sorted(stubs - called)]
    macros = {
        "STUBS(X)": _listed(f'"{name}"' for name in sorted(stubs)),
        "CALLED_STUBS(X)": _listed(
            f'"{n}", {_code(wanted.results.get(n, 0))}' for n in sorted(called)
        ),
        "STRETCHES(X)": _listed(f'{n}, "{name}"' for n, name in enumerate(stretches, 1)),
        "STUB_COUNT": len(stubs),
        "TRAP_COUNT": len(traps),
        "STRETCH_COUNT": len(stretches),
    }
    prefix = "".join(f"#define GF_{name} {value}\n" for name, value in macros.items())
    return support_object(compiler, "undefined_symbols.c", folder, prefix)


def _code(result: int) -> str:
    """One of the macros in c/stubs.h."""
    return f"FILL_WITH_ZERO({result})" if result > 0 else "LOAD_ZERO" if result else "RETURN_ZERO"


def _listed(entries: Iterable[str]) -> str:
    return " ".join(f"X({entry})" for entry in entries)


def idle_patterns(patterns: Sequence[str], library: Path) -> list[str]:
    """Those of c.stubs that made no stub."""
    stubs = [name.decode() for name in _LISTED.findall(library.read_bytes())] if patterns else []
    return [each for each in patterns if not any(matches(each, name) for name in stubs)]

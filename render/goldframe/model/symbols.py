"""The linker's names for functions and variables, as people write them."""

from __future__ import annotations

import ctypes
import re
import sys
from fnmatch import fnmatchcase
from functools import cache
from typing import Any

_RUNTIME = "libc++abi.dylib" if sys.platform == "darwin" else "libstdc++.so.6"
_OF_A_CLASS = re.compile(r"(?:vtable|VTT|typeinfo(?: name)?) for (.*)")
_THUNK = re.compile(r"^(?:(?:non-)?virtual|covariant return) thunk to ")


@cache
def readable(symbol: str) -> str:
    """Such as `lcd::text(int, char const*)`. A C name stays as it is."""
    demangle = _demangler() if symbol.startswith("_Z") else None
    name = demangle(symbol.encode(), None, None, None) if demangle else None
    return re.sub(r"\[abi:\w+\]", "", name.decode()) if name else symbol


def short_name(symbol: str) -> str:
    """Such as `lcd::text`, which all its overloads share."""
    name, depth = _THUNK.sub("", readable(symbol)), 0
    parameters = re.fullmatch(r"(.*\))(?: const| volatile| &&?| \[clone .*)*", name)
    for at in reversed(range(parameters.end(1) if parameters else 0)):
        depth += (name[at] == ")") - (name[at] == "(")
        if not depth:
            return name[:at]
    return name


def matches(pattern: str, symbol: str) -> bool:
    """`Lcd::*` takes in the class's vtable too. A name counts as itself, though it has * or []."""
    names = [symbol, readable(symbol), short_name(symbol)]
    if of_a_class := _OF_A_CLASS.fullmatch(names[-1]):
        names.append(f"{of_a_class[1]}::")
    return pattern in names or any(fnmatchcase(name, pattern) for name in names)


@cache
def _demangler() -> Any:
    """None on a system that has no C++ library."""
    try:
        demangle = ctypes.CDLL(_RUNTIME)["__cxa_demangle"]
    except OSError:
        return None
    demangle.restype = ctypes.c_char_p
    return demangle

"""The languages that a source can be in, and which flags suit each."""

from __future__ import annotations

import re
from collections.abc import Iterable
from enum import Enum


class Language(Enum):
    C = "C"
    CXX = "C++"
    ASSEMBLY = "assembly"


_SUFFIXES = {
    **dict.fromkeys(("cpp", "cc", "cxx", "c++", "cp", "C", "CPP", "ino"), Language.CXX),
    **dict.fromkeys(("s", "S", "sx"), Language.ASSEMBLY),
}
# The other language's compiler refuses these, or warns of them.
_ONLY_FOR_C = (
    r"--?std=(?!.*\+\+).*|-f(no-)?gnu89-inline|-W(no-)?(error=)?(implicit(-int|-function-.*)?"
    r"|(strict|missing)-prototypes|old-style-(definition|declaration)|nested-externs|pointer-sign"
    r"|int-conversion|incompatible-pointer-types|discarded-qualifiers|bad-function-cast"
    r"|declaration-after-statement)"
)
_ONLY_FOR_CXX = (
    r"--?std=.*\+\+.*|-stdlib=.*|-nostdinc\+\+|-f(no-)?(rtti|threadsafe-statics|use-cxa-atexit"
    r"|permissive|sized-deallocation|char8_t|coroutines|visibility-inlines-hidden)"
    r"|-W(no-)?(error=)?(reorder|register|volatile|non-virtual-dtor|overloaded-virtual"
    r"|old-style-cast|effc\+\+)"
)


def language_of(source: str) -> Language:
    return _SUFFIXES.get(source.rpartition(".")[2], Language.C)


def suited_to(language: Language, flags: Iterable[str]) -> list[str]:
    foreign = _ONLY_FOR_C if language is Language.CXX else _ONLY_FOR_CXX
    return [flag for flag in flags if not re.fullmatch(foreign, flag)]

"""Finds each GF_HOOK in the linked library, by the names that gf_hook.h gives its parts."""

from __future__ import annotations

import re
import struct
from collections.abc import Iterator
from typing import NamedTuple

from goldframe.debuginfo.elf_file import ElfFile
from goldframe.debuginfo.functions import Function
from goldframe.model.errors import CannotRun
from goldframe.model.findings import Place

_PART = re.compile(r"(?:_ZL\d+|_ZN12_GLOBAL__N_1\d+gf_scope_\d+)?gf_(record|hook)_(\d+)_")
_RECORD = struct.Struct("<4xii")


class Record(NamedTuple):
    name: str  # of the function to hook
    address: int
    is_optional: bool
    hook: Function
    place: Place

    def error(self, cause: str) -> CannotRun:
        return CannotRun.at(*self.place, f"{self.name} cannot be hooked: {cause}")


def read_records(elf: ElfFile, data: bytes) -> Iterator[Record]:
    parts = {
        (symbol.scope, *found.groups()): symbol.address
        for symbol in elf.symbols
        if symbol.address and (found := _PART.match(symbol.name))
        if symbol.is_function == (found[1] == "hook")  # clang names a hook's statics after it
    }
    for (scope, part, number), address in parts.items():
        if part != "record":
            continue
        at = elf.offset_of(address)
        is_optional, line = _RECORD.unpack_from(data, at)
        name = data[at + _RECORD.size : data.index(0, at + _RECORD.size)].decode(errors="replace")
        hook = elf.function_at(parts[scope, "hook", number])
        if not (hook and hook.place):
            raise CannotRun(f"the hook on {name} has no debug information; does a flag remove it?")
        place = Place(hook.place.file, min(line, hook.place.line))
        yield Record(name.replace(" ", "").lstrip(":"), address, bool(is_optional), hook, place)

"""The few tables of a library's file that every build or run needs.

They are read here, since a library for ELF takes longer to import than a warm check may spare.
"""

from __future__ import annotations

import os
import struct
from collections.abc import Iterator
from typing import NamedTuple

MAGIC = b"\x7fELF\2\1"  # 64 bits, little-endian
GLOBAL, UNIQUE = 1, 10  # a symbol's bindings
_HEADER = struct.Struct("<32xQQ8xH2xHH")
_SEGMENT = struct.Struct("<II8xQ8xQQ8x")
_SECTION = struct.Struct("<I12xQQQ24x")
_SYMBOL = struct.Struct("<IBxHQ8x")
_RELOCATION = struct.Struct("<8xII8x")
_STRINGS = {b".dynsym": b".dynstr", b".symtab": b".strtab"}
_FUNCTION = 2
_CALLS = {4, 282, 283}  # R_X86_64_PLT32, R_AARCH64_JUMP26 and R_AARCH64_CALL26


class Section(NamedTuple):
    address: int = 0
    offset: int = 0
    data: bytes = b""


class Symbol(NamedTuple):
    name: bytes
    binding: int
    is_function: bool
    defined: bool
    address: int
    info_at: int  # where the file has its binding, in the high half of a byte


def segments_of(file: bytes) -> list[tuple[int, ...]]:
    """Each one's kind, flags, address, size in the file, and size in memory."""
    at, _, count, *_ = _HEADER.unpack_from(file)
    return _table(_SEGMENT, file, at, count)


def sections_of(file: bytes) -> dict[bytes, Section]:
    """Empty for a file of any other format."""
    if not file.startswith(MAGIC):
        return {}
    _, at, _, count, names = _HEADER.unpack_from(file)
    headers = _table(_SECTION, file, at, count)
    return {
        string_at(file, headers[names][2] + name): Section(
            address, offset, file[offset : offset + size]
        )
        for name, address, offset, size in headers
    }


def symbols_in(sections: dict[bytes, Section], kind: bytes) -> Iterator[Symbol]:
    """`kind` is .dynsym for those that the loader sees, or .symtab for all."""
    table, strings = (sections.get(name, Section()) for name in (kind, _STRINGS[kind]))
    for index, (start, info, section, address) in enumerate(_SYMBOL.iter_unpack(table.data)):
        if start:
            name, info_at = string_at(strings.data, start), table.offset + index * _SYMBOL.size + 4
            yield Symbol(name, info >> 4, info & 0xF == _FUNCTION, section != 0, address, info_at)


def called_in(file: bytes) -> set[str]:
    """The symbols that an object's code calls by name. -flto's objects have no code yet."""
    sections = sections_of(file)
    tables = (each.data for name, each in sections.items() if name.startswith(b".rela.text"))
    called = {at for data in tables for kind, at in _RELOCATION.iter_unpack(data) if kind in _CALLS}
    starts = (_SYMBOL.unpack_from(sections[b".symtab"].data, at * _SYMBOL.size)[0] for at in called)
    return {os.fsdecode(string_at(sections[b".strtab"].data, start)) for start in starts}


def string_at(strings: bytes, at: int) -> bytes:
    return strings[at : strings.index(0, at)]


def _table(entry: struct.Struct, file: bytes, at: int, count: int) -> list[tuple[int, ...]]:
    return list(entry.iter_unpack(file[at : at + count * entry.size]))

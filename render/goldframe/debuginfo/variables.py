"""A global or static variable's address, and the members and elements of its type."""

from __future__ import annotations

import math
import struct
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from elftools.dwarf.die import DIE

from goldframe.debuginfo.elf_file import ElfFile
from goldframe.debuginfo.functions import POINTERS, plain_type, qualified_name
from goldframe.debuginfo.units import Unit

_DW_OP_ADDR = b"\x03"


class Value(NamedTuple):
    """A type. Of an array with several dimensions, the first `indexed` have been chosen."""

    type: DIE | None
    indexed: int = 0

    @property
    def is_pointer(self) -> bool:
        return self.type is not None and self.type.tag in POINTERS

    @property
    def target(self) -> Value:
        assert self.type
        return Value(plain_type(self.type))

    @property
    def size(self) -> int:
        if self.type is None:
            return 1
        if self._lengths:
            return math.prod(self._lengths) * self.target.size
        size = self.type.attributes.get("DW_AT_byte_size")
        return int(size.value) if size else 8 * self.is_pointer

    def element(self, index: int) -> tuple[int, Value] | None:
        """Its offset, and itself."""
        if not self._lengths or index >= self._lengths[0]:
            return None
        element = self._replace(indexed=self.indexed + 1) if self._lengths[1:] else self.target
        return index * element.size, element

    def member(self, name: str, units: Iterable[Unit]) -> tuple[int, Value] | None:
        """Its offset, and itself. Only one of `units` may describe a C++ class."""
        whole = _definition(self.type, units) if self.type else None
        for entry in whole.iter_children() if whole else ():
            place = entry.attributes.get("DW_AT_data_member_location")
            offset, own = place.value if place else 0, entry.attributes.get("DW_AT_name")
            if entry.tag not in ("DW_TAG_member", "DW_TAG_inheritance") or type(offset) is not int:
                continue
            if own and own.value == name.encode() and "DW_AT_declaration" not in entry.attributes:
                return offset, Value(plain_type(entry))
            if not own and (inner := Value(plain_type(entry)).member(name, units)):
                return offset + inner[0], inner[1]
        return None

    @property
    def _lengths(self) -> list[int]:
        if self.type is None or self.type.tag != "DW_TAG_array_type":
            return []
        return [_length(entry) for entry in self.type.iter_children()][self.indexed :]


class Variable(NamedTuple):
    name: str  # with its classes and namespaces, or the function that it is in
    address: int
    file: str  # the source that defines it
    value: Value


def variables_named(elf: ElfFile, name: str) -> list[Variable]:
    """The name may leave out the classes and namespaces before it. This needs DWARF 4."""
    last = name.rpartition("::")[2]
    symbols = (each for each in elf.symbols if last in each.name and not each.is_function)
    found = (next(_variables_at(elf, at), None) for at in {s.address for s in symbols} if at)
    named = (each for each in found if each and f"::{each.name}".endswith(f"::{name}"))
    return sorted(named, key=lambda each: each.address)


def zeroed_variables(elf: ElfFile, size: int) -> list[Variable]:
    """Those of this many bytes that start as zeroes, and so take no room in the file."""
    places = {s.address for s in elf.symbols if s.address and s.size == size and not s.is_function}
    found = (next(_variables_at(elf, at), None) for at in places if not elf.has_bytes_of(at))
    return [each for each in found if each]


def _variables_at(elf: ElfFile, address: int) -> Iterator[Variable]:
    location = _DW_OP_ADDR + struct.pack("<Q", address)
    for unit in elf.units_with(location):
        for entry in unit.entries():
            found = entry.attributes.get("DW_AT_location")
            if entry.tag == "DW_TAG_variable" and found and found.value == list(location):
                value = Value(plain_type(entry))
                yield Variable(qualified_name(entry), address, unit.source, value)


def _length(dimension: DIE) -> int:
    count, last = (dimension.attributes.get(f"DW_AT_{name}") for name in ("count", "upper_bound"))
    return int(count.value if count else last.value + 1 if last else 0)


def _definition(entry: DIE, units: Iterable[Unit]) -> DIE | None:
    if "DW_AT_declaration" not in entry.attributes:
        return entry
    name = qualified_name(entry)
    types = (
        each for unit in units for each in unit.entries() if "DW_AT_byte_size" in each.attributes
    )
    return next((each for each in types if qualified_name(each) == name), None)

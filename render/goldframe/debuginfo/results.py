"""How the functions that an object calls give back their results, on x86-64."""

from __future__ import annotations

import os
import struct
from collections.abc import Iterator
from io import BytesIO
from typing import Any

from elftools.dwarf.die import DIE
from elftools.elf.elffile import ELFFile

LONG_DOUBLE = -1
_REGISTER_BYTES = 16
_ALIASES = ("DW_TAG_typedef", "DW_TAG_const_type", "DW_TAG_volatile_type", "DW_TAG_array_type")
_RECORDS = ("DW_TAG_structure_type", "DW_TAG_class_type", "DW_TAG_union_type")
_RELOCATION, _SYMBOL, _R_X86_64_32 = struct.Struct("<QIIq"), struct.Struct("<8xQ8x"), 10
_DW_CC_PASS_BY_REFERENCE, _DW_DEFAULTED_IN_CLASS = 4, 1


def unusual_results(data: bytes) -> dict[str, int]:
    """By symbol: the size of a result that goes into the caller's memory, or else LONG_DOUBLE."""
    results = {}
    described = ELFFile(BytesIO(_relocated(data))).get_dwarf_info(relocate_dwarf_sections=False)
    for unit in described.iter_CUs():
        for entry in unit.iter_DIEs():
            if entry.tag == "DW_TAG_subprogram" and _value(entry, "declaration"):
                name = _value(entry, "linkage_name") or _value(entry, "name")
                if name and (result := _type_of(entry)) and (how := _how_returned(result)):
                    results[os.fsdecode(name)] = how
    return results


def _relocated(data: bytes) -> bytes:
    """With the offsets of names filled in. pyelftools refuses an object that has a thread_local."""
    elf, patched = ELFFile(BytesIO(data)), bytearray(data)
    symbols = next(elf.iter_sections("SHT_SYMTAB")).data()
    for table in elf.iter_sections("SHT_RELA"):
        if table.name in (".rela.debug_info", ".rela.debug_str_offsets"):
            start = elf.get_section(table["sh_info"])["sh_offset"]
            for at, kind, symbol, addend in _RELOCATION.iter_unpack(table.data()):
                if kind == _R_X86_64_32:
                    [value] = _SYMBOL.unpack_from(symbols, symbol * _SYMBOL.size)
                    struct.pack_into("<I", patched, start + at, value + addend)
    return bytes(patched)


def _how_returned(result: DIE) -> int:
    if result.tag == "DW_TAG_base_type":
        return LONG_DOUBLE if _value(result, "name") == b"long double" else 0
    size = _value(result, "byte_size") if result.tag in _RECORDS else None
    return size if size and (size > _REGISTER_BYTES or _must_stay_in_memory(result)) else 0


def _must_stay_in_memory(record: DIE) -> bool:
    """As one with a destructor does. clang says so, and gcc leaves it to be worked out."""
    if _value(record, "calling_convention") == _DW_CC_PASS_BY_REFERENCE:
        return True
    if _value(record, "containing_type") or any(map(_is_own_destructor, record.iter_children())):
        return True
    return any(
        _must_stay_in_memory(part) if part.tag in _RECORDS else _is_misaligned(part, offset)
        for part, offset in _parts(record)
    )


def _is_own_destructor(entry: DIE) -> bool:
    is_implied = _value(entry, "artificial") or _value(entry, "defaulted") == _DW_DEFAULTED_IN_CLASS
    return (_value(entry, "name") or b"").startswith(b"~") and not is_implied


def _is_misaligned(scalar: DIE, offset: object) -> bool:
    return isinstance(offset, int) and bool(offset % (_value(scalar, "byte_size") or 8))


def _parts(record: DIE) -> Iterator[tuple[DIE, object]]:
    """The type and offset of each base and member, but for static ones and bitfields."""
    for entry in record.iter_children():
        is_part = entry.tag in ("DW_TAG_member", "DW_TAG_inheritance")
        is_whole = not (_value(entry, "declaration") or _value(entry, "bit_size"))
        if is_part and is_whole and (part := _type_of(entry)):
            yield part, _value(entry, "data_member_location")


def _type_of(entry: DIE) -> DIE | None:
    if "DW_AT_type" not in entry.attributes:
        return None
    found = entry.get_DIE_from_attribute("DW_AT_type")
    return _type_of(found) if found.tag in _ALIASES else found


def _value(entry: DIE, attribute: str) -> Any:
    found = entry.attributes.get(f"DW_AT_{attribute}")
    return found.value if found else None

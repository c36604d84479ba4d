"""An ELF file: its symbols, and the source line of an address.

An address counts from where the file is loaded.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from functools import cached_property
from io import BytesIO
from typing import NamedTuple

from elftools.elf.elffile import ELFFile
from elftools.elf.sections import SymbolTableSection

from goldframe.debuginfo.functions import Function
from goldframe.debuginfo.units import Unit
from goldframe.model.findings import Place


class Symbol(NamedTuple):
    name: str  # mangled, if it is C++
    address: int | None  # None if another file has to define it
    size: int
    is_function: bool
    scope: int  # 0 if it is global. The statics of one source share a number


def is_elf(data: bytes) -> bool:
    return data.startswith(b"\x7fELF")


class ElfFile:
    def __init__(self, data: bytes) -> None:
        self._elf = ELFFile(BytesIO(data))

    @property
    def machine(self) -> str:
        """Such as EM_X86_64."""
        return str(self._elf["e_machine"])

    def offset_of(self, address: int) -> int:
        """Where the file has the byte that is loaded there."""
        return int(next(self._elf.address_offsets(address)))

    def has_bytes_of(self, address: int) -> bool:
        return any(True for _ in self._elf.address_offsets(address))

    @cached_property
    def symbols(self) -> list[Symbol]:
        """Its functions and variables. A stripped file has none."""
        table = self._elf.get_section_by_name(".symtab")
        symbols, scope = [], 1
        for symbol in table.iter_symbols() if isinstance(table, SymbolTableSection) else ():
            kind, is_local = symbol["st_info"]["type"], symbol["st_info"]["bind"] == "STB_LOCAL"
            scope += kind == "STT_FILE"
            address = None if symbol["st_shndx"] == "SHN_UNDEF" else symbol["st_value"]
            if symbol.name and kind in ("STT_FUNC", "STT_OBJECT", "STT_NOTYPE"):
                size, is_function = symbol["st_size"], kind == "STT_FUNC"
                symbols.append(Symbol(symbol.name, address, size, is_function, scope * is_local))
        return symbols

    def symbol_at(self, address: int) -> Symbol | None:
        found = (s for s in self.symbols if s.address and 0 <= address - s.address < s.size)
        return next(found, None)

    @cached_property
    def units(self) -> list[Unit]:
        """One for each source that was compiled with -g."""
        if not self._elf.has_dwarf_info(strict=True):
            return []
        dwarf = self._elf.get_dwarf_info(relocate_dwarf_sections=False, follow_links=False)
        units = [Unit(unit) for unit in dwarf.iter_CUs()]
        # In a file that can be linked again, all is in place but the length of each table of lines,
        # whose kind of relocation pyelftools does not know.
        if self._elf["e_type"] == "ET_REL" and dwarf.debug_line_sec:
            starts = sorted({*(unit.lines_offset for unit in units), dwarf.debug_line_sec.size})
            for unit in units:
                unit.end_lines_at(starts[bisect_right(starts, unit.lines_offset)])
        return units

    def unit_at(self, address: int) -> Unit | None:
        """Several sources may claim an inline function. The linker kept the first one's."""
        index = bisect_right(self._ranges, (address, float("inf"))) - 1
        if index < 0 or address >= self._ranges[index][2]:
            return None
        return self.units[-self._ranges[index][1]]

    def place_at(self, address: int) -> Place | None:
        unit = self.unit_at(address)
        return unit.place_at(address) if unit else None

    def function_at(self, address: int) -> Function | None:
        unit = self.unit_at(address)
        return unit.function_at(address) if unit else None

    def units_with(self, data: bytes) -> list[Unit]:
        """Those whose entries have these bytes, which is far quicker to learn than to parse."""
        section = self._elf.get_section_by_name(".debug_info")
        starts = [unit.offset for unit in self.units]
        found = re.finditer(re.escape(data), section.data() if section else b"")
        return [self.units[n - 1] for n in sorted({bisect_right(starts, f.start()) for f in found})]

    @cached_property
    def _ranges(self) -> list[tuple[int, int, int]]:
        numbered = enumerate(self.units)
        return sorted((start, -n, end) for n, unit in numbered for start, end in unit.ranges)

"""The debug information of one compiled source. Each part is parsed only when it is asked for."""

from __future__ import annotations

import os
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any, NamedTuple

from elftools.dwarf.compileunit import CompileUnit
from elftools.dwarf.die import DIE
from elftools.dwarf.ranges import BaseAddressEntry

from goldframe.debuginfo.functions import Function, describe, inherited, plain_type, qualified_name
from goldframe.model.findings import Place

_SCOPES = ("DW_TAG_namespace", "DW_TAG_class_type", "DW_TAG_structure_type", "DW_TAG_union_type")


class Row(NamedTuple):
    """The code from here to the next row's address is this line's."""

    address: int
    place: Place | None


class Unit:
    """Files are named as the compiler was given them, and so from the project's root."""

    def __init__(self, unit: CompileUnit) -> None:
        self._unit, self._top = unit, unit.get_top_DIE()
        self.offset: int = unit.cu_offset
        self._root = self._text("DW_AT_comp_dir")
        self.source = self._relative(self._text("DW_AT_name"))

    @cached_property
    def ranges(self) -> list[tuple[int, int]]:
        """Code that the linker dropped is left at address 0."""
        return self._ranges_of(self._top)

    def _ranges_of(self, code: DIE) -> list[tuple[int, int]]:
        if "DW_AT_ranges" not in code.attributes:
            return [span] if (span := _span(code)) else []
        attributes = self._top.attributes
        lists: Any = self._unit.dwarfinfo.range_lists()
        base = attributes["DW_AT_low_pc"].value if "DW_AT_low_pc" in attributes else 0
        ranges = []
        for entry in lists.get_range_list_at_offset(
            code.attributes["DW_AT_ranges"].value, self._unit
        ):
            if isinstance(entry, BaseAddressEntry):
                base = entry.base_address
            else:
                start = 0 if entry.is_absolute else base
                ranges.append((start + entry.begin_offset, start + entry.end_offset))
        return [(start, end) for start, end in ranges if 1 < start < end]

    @property
    def sequences(self) -> Iterator[list[Row]]:
        """Each is of one stretch of code, and its last row has only the end of that."""
        sequence = list[Row]()
        for entry in self._program.get_entries() if self._program else ():
            if not (state := entry.state):
                continue
            is_known = state.line and not state.end_sequence
            place = Place(self._files[state.file], state.line) if is_known else None
            sequence.append(Row(state.address, place))
            if state.end_sequence:
                yield sequence
                sequence = []

    @cached_property
    def rows(self) -> list[Row]:
        rows = (row for each in self.sequences if each[0].address > 1 for row in each)
        # Where one sequence ends and the next begins, the beginning counts.
        return sorted(rows, key=lambda row: (row.address, row.place is not None))

    def path_of(self, file: str) -> str:
        """In full, as it was where the source was compiled."""
        return os.path.join(self._root, file)  # noqa: PTH118

    def place_at(self, address: int) -> Place | None:
        index = bisect_right(self.rows, address, key=lambda row: row.address)
        return self.rows[index - 1].place if index else None

    @cached_property
    def functions(self) -> list[Function]:
        """Those that have code in the library, in its order."""
        spans = ((entry, _span(entry)) for entry in _subprograms(self._top))
        found = (describe(entry, span, self._declared(entry)) for entry, span in spans if span)
        return sorted(found, key=lambda function: function.start)

    def function_at(self, address: int) -> Function | None:
        index = bisect_right(self.functions, address, key=lambda function: function.start)
        return next((each for each in self.functions[index - 1 : index] if each.has(address)), None)

    def type_named(self, name: str) -> DIE | None:
        """What a typedef stands for."""
        for entry in self._top.iter_children():
            if entry.tag == "DW_TAG_typedef" and qualified_name(entry) == name:
                return plain_type(entry)
        return None

    def has_any(self, addresses: Iterable[int]) -> bool:
        return any(start <= each < end for each in addresses for start, end in self.ranges)

    def entries(self) -> Iterator[DIE]:
        return self._unit.iter_DIEs()

    def inlined_calls(self) -> Iterator[tuple[str, Place | None]]:
        """The name of each function whose code was copied into a caller, and that call's line."""
        if not self._has_abbreviation("DW_TAG_inlined_subroutine"):
            return
        for entry in self.entries():
            if entry.tag == "DW_TAG_inlined_subroutine":
                yield qualified_name(entry), self._place(entry, entry, "DW_AT_call")

    def inlined_at(self, address: int) -> list[tuple[str, Place | None]]:
        """Likewise for the calls whose code has this address, innermost first."""
        if not self._has_abbreviation("DW_TAG_inlined_subroutine"):
            return []
        return [
            (qualified_name(entry), self._place(entry, entry, "DW_AT_call"))
            for entry in self._unit.iter_DIEs()
            if entry.tag == "DW_TAG_inlined_subroutine"
            and any(start <= address < end for start, end in self._ranges_of(entry))
        ][::-1]

    def _has_abbreviation(self, tag: str) -> bool:
        """The abbreviations are few, and are numbered from 1."""
        table, code = self._unit.get_abbrev_table(), 1
        try:
            while table.get_abbrev(code)["tag"] != tag:
                code += 1
        except KeyError:
            return False
        return True

    def _declared(self, entry: DIE) -> Place | None:
        file, line = (inherited(entry, f"DW_AT_decl_{part}") for part in ("file", "line"))
        return self._place(file, line, "DW_AT_decl") if file and line else None

    def _place(self, with_file: DIE, with_line: DIE, prefix: str) -> Place | None:
        file = with_file.attributes.get(f"{prefix}_file")
        line = with_line.attributes.get(f"{prefix}_line")
        return Place(self._files[file.value], line.value) if file and line else None

    @cached_property
    def _program(self) -> Any:
        return self._unit.dwarfinfo.line_program_for_CU(self._unit)

    @property
    def lines_offset(self) -> int:
        found = self._top.attributes.get("DW_AT_stmt_list")
        return int(found.value) if found else 0

    def end_lines_at(self, offset: int) -> None:
        if self._program:
            self._program.program_end_offset = min(self._program.program_end_offset, offset)

    @cached_property
    def _files(self) -> list[str]:
        """Before DWARF 5, the tables of folders and of files both count from 1."""
        header = self._program.header
        is_old = header.version < 5
        folders = [b""] * is_old + list(header.include_directory)
        paths = (os.path.join(folders[f.dir_index], f.name) for f in header.file_entry)  # noqa: PTH118
        return [self.source] * is_old + [self._relative(os.fsdecode(path)) for path in paths]

    def _relative(self, name: str) -> str:
        return os.path.normpath(name.removeprefix(f"{self._root}/"))

    def _text(self, attribute: str) -> str:
        found = self._top.attributes.get(attribute)
        return os.fsdecode(found.value) if found else ""


def _subprograms(scope: DIE) -> Iterator[DIE]:
    for entry in scope.iter_children():
        if entry.tag == "DW_TAG_subprogram":
            yield entry
        elif entry.tag in _SCOPES:
            yield from _subprograms(entry)


def _span(entry: DIE) -> tuple[int, int] | None:
    low, high = entry.attributes.get("DW_AT_low_pc"), entry.attributes.get("DW_AT_high_pc")
    if not (low and high and low.value > 1):
        return None
    return low.value, high.value + (0 if high.form.startswith("DW_FORM_addr") else low.value)

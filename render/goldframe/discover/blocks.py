"""The blocks of the drawing code in a traced library. A block is code with no branch inside it."""

from __future__ import annotations

import re
import struct
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from goldframe.debuginfo.elf_file import ElfFile, Symbol, is_elf
from goldframe.debuginfo.units import Unit
from goldframe.hooks.watch import LANDMARK
from goldframe.model.findings import Place
from goldframe.model.symbols import short_name

BLOCK, ENTRY, REACHED = 1, 2, 4  # the GF_BLOCK constants
_CALLBACK = "__sanitizer_cov_trace_pc"


class Block(NamedTuple):
    function: str
    lines: frozenset[Place]
    is_entry: bool


class Blocks(NamedTuple):
    """A block's number is the address at which it calls the probe, less `first`."""

    first: int  # counted from the probe's gf_host_claim()
    by_number: dict[int, Block]

    def table(self) -> bytes:
        """For gf_host_branches()."""
        table = bytearray(max(self.by_number, default=0) + 1)
        for number, block in self.by_number.items():
            table[number] = BLOCK | ENTRY * block.is_entry
        return bytes(table)


def read_blocks(library: Path, sources: Collection[str], is_own: Callable[[Place], bool]) -> Blocks:
    """Of these sources, with lines that are the app's own. There are none on other processors."""
    data = library.read_bytes()
    elf = ElfFile(data) if is_elf(data) else None
    starts = {each.name: each.address for each in elf.symbols if each.address} if elf else {}
    if not (elf and elf.machine in _CALLS and {LANDMARK, _CALLBACK} <= starts.keys()):
        return Blocks(0, {})
    found: dict[int, Block] = {}
    for function in elf.symbols:
        start = function.address if function.is_function else None
        if start and (unit := elf.unit_at(start)) and unit.source in sources:
            code = data[elf.offset_of(start) :][: function.size]
            calls = _CALLS[elf.machine](code, start)
            returns = [after for after, target in calls if target == starts[_CALLBACK]]
            found |= _blocks_of(function, unit, returns, is_own)
    first = min(found, default=0) - 2  # to gf_host_branches(), 0 and 1 are no block
    return Blocks(first - starts[LANDMARK], {at - first: block for at, block in found.items()})


def _blocks_of(
    function: Symbol, unit: Unit, returns: list[int], is_own: Callable[[Place], bool]
) -> dict[int, Block]:
    """Each lasts until the next one's call. gcc may put that call on the line before."""
    name, start, blocks = short_name(function.name), function.address or 0, {}
    ends = [*returns[1:], start + function.size + _LONGEST_CALL]
    for at, end in zip(returns, ends, strict=False):
        low = (
            bisect_right(unit.rows, start if at == returns[0] else at, key=lambda row: row.address)
            - 1
        )
        high = bisect_left(unit.rows, end - _LONGEST_CALL, key=lambda row: row.address)
        places = (row.place for row in unit.rows[low : max(high, low + 1)])
        if lines := frozenset(place for place in places if place and is_own(place)):
            blocks[at] = Block(name, lines, at == returns[0])
    return blocks


def _x86_calls(code: bytes, start: int) -> Iterator[tuple[int, int]]:
    """Where each returns to, and what it calls. Bytes that only look like one call nothing."""
    for call in re.finditer(rb"(?s)\xe8(?=(.{4}))", code):
        after = start + call.end(1)
        yield after, after + int.from_bytes(call[1], "little", signed=True)


def _aarch64_calls(code: bytes, start: int) -> Iterator[tuple[int, int]]:
    for index, (word,) in enumerate(struct.iter_unpack("<I", code)):
        if word >> 26 == 0b100101:  # BL, whose other bits count words, with a sign
            at = start + 4 * index
            yield at + 4, at + 4 * ((word & 0x1FFFFFF) - (word & 0x2000000))


_CALLS = {"EM_X86_64": _x86_calls, "EM_AARCH64": _aarch64_calls}
_LONGEST_CALL = 5

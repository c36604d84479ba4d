"""Finds a built firmware's main function, its timers' handlers and its globals.

Every address counts from that of the probe's gf_host_claim().
"""

from __future__ import annotations

import struct
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from goldframe.build.elf import Section, sections_of, string_at
from goldframe.config.model import FILE_NAME, Firmware
from goldframe.config.section import did_you_mean
from goldframe.hooks.watch import LANDMARK
from goldframe.model.errors import CannotRun
from goldframe.model.symbols import short_name

_SYMBOL = struct.Struct("<IBxHQQ")
_VARIABLE, _FUNCTION, _FILE = 1, 2, 4
_COUNTERS = ("gf_", "__gcov", "__llvm_gcov")  # some of these change even in an idle loop
_PROBE = "probe.c"
_MOST_PADDING = 64


class Addresses(NamedTuple):
    main: int
    handlers: tuple[int, ...]
    globals: tuple[int, ...]  # pairs of an address and a size


class _Symbol(NamedTuple):
    address: int
    size: int
    name: str
    kind: int
    file: str  # of a static


def find_addresses(firmware: Firmware, library: Path) -> Addresses:
    sections = sections_of(library.read_bytes())
    symbols = sorted(_defined_symbols(sections))
    origin = next(each.address for each in symbols if each.name == LANDMARK)
    functions = [each for each in symbols if each.kind == _FUNCTION and each.file != _PROBE]

    def function(setting: str, name: str, line: int | None) -> int:
        last = name.rpartition("::")[2]
        found = {f.address for f in functions if last in f.name and short_name(f.name) == name}
        if len(found) == 1:
            return found.pop() - origin
        advice = did_you_mean(name, (short_name(each.name) for each in functions))
        lack = "several functions are called" if found else "no file in c.sources defines"
        raise CannotRun.at(FILE_NAME, line, f"{setting} names {name!r}, which {lack}{advice}")

    spans = _spans_of_globals(symbols, sections[b".data"].address)
    return Addresses(
        function("device.main", firmware.main, firmware.line),
        tuple(function("device.timers", each.handler, each.line) for each in firmware.timers),
        tuple(number for start, end in spans for number in (start - origin, end - start)),
    )


def _defined_symbols(sections: dict[bytes, Section]) -> Iterator[_Symbol]:
    file = ""
    for at, info, section, address, size in _SYMBOL.iter_unpack(sections[b".symtab"].data):
        name, kind = string_at(sections[b".strtab"].data, at).decode(errors="replace"), info & 0xF
        if kind == _FILE:
            file = name
        elif section:
            yield _Symbol(address, size, name, kind, "" if info >> 4 else file)


def _spans_of_globals(symbols: list[_Symbol], first: int) -> list[list[int]]:
    """The names that no source defines lie inside one of goldframe's arrays."""
    spans: list[list[int]] = []
    may_join = False
    for each in symbols:
        end = each.address + each.size
        if each.kind != _VARIABLE or each.address < first:
            continue
        if each.file == _PROBE or each.name.startswith(_COUNTERS):
            first, may_join = end, False
        elif may_join and each.address - spans[-1][1] <= _MOST_PADDING:
            spans[-1][1] = max(spans[-1][1], end)
        else:
            spans.append([each.address, end])
            may_join = True
    return spans

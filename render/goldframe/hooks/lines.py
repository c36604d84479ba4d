"""The table from which the probe tells the app's lines from those of its graphics library."""

from __future__ import annotations

import os
import re
import struct
from collections.abc import Collection, Iterable
from enum import IntEnum
from functools import cache
from pathlib import PurePath

from goldframe.config.model import Config
from goldframe.config.ready_hooks import is_of_library
from goldframe.debuginfo.elf_file import ElfFile
from goldframe.debuginfo.functions import Function
from goldframe.debuginfo.units import Row, Unit
from goldframe.model.files import WORK_FOLDER

_LINE = struct.Struct("=4i")
# The name of a coordinate: x0, pos_y, startX, xpos, cx, column.
_PLACE = re.compile(r"(^|_|pos)[xy](pos|[\d_A-Z]|$)|[XY]|^(.[xy]|col|column|row|page|line)$")


class Rank(IntEnum):
    """The GF_RANK constants."""

    APP = 0
    SCREEN = 1
    LIBRARY = 2
    NONE = 3


class Lines:
    """`drawing` are the files that seem to be the library, for a config that does not say."""

    def __init__(
        self, config: Config, hook_files: Collection[str], drawing: Iterable[str], elf: ElfFile
    ) -> None:
        self._config, self._hook_files, self._elf = config, hook_files, elf
        self._drawing = set() if config.c.library is not None else set(map(_stem, drawing))
        self._folders = [*config.c.include, *{os.path.dirname(name) for name in config.c.files}]  # noqa: PTH120
        sketch = config.device and config.device.sketch
        self._libraries = set(map(PurePath, sketch.library_folders if sketch else ()))
        self.rank_of = cache(self._rank_of)

    def _rank_of(self, file: str) -> Rank:
        path = PurePath(file)
        is_foreign = path.is_absolute() and not any(map(path.is_relative_to, self._folders))
        if is_foreign or WORK_FOLDER in path.parts or file in self._hook_files:
            return Rank.NONE
        if file in (self._config.c.library or ()) or path.parent in self._libraries:
            return Rank.NONE
        if is_of_library(file, self._config.c.hooks):
            return Rank.NONE
        return Rank.LIBRARY if _stem(file) in self._drawing else Rank.APP

    def table(self, hooked: Collection[int], origin: int) -> tuple[bytes, bytes]:
        """The files' names, and the array of GfLine. `hooked` are where drawing functions start."""
        code = [(s.address, s.size) for s in self._elf.symbols if s.is_function and s.address]
        rows: dict[int, tuple[Rank, str, int]] = {min(code)[0]: (Rank.NONE, "", 0)}
        for unit in self._elf.units:
            if self.rank_of(unit.source) is not Rank.NONE:
                self._add_rows(rows, unit, hooked)
        rows[sum(max(code)) + 1] = Rank.NONE, "", 0
        offsets, names, lines, last = dict[str, int](), bytearray(), bytearray(), None
        for address, (rank, file, line) in sorted(rows.items()):
            if file not in offsets:
                offsets[file] = len(names)
                names += os.fsencode(file) + b"\0"
            if (rank, file, line) != last or address > max(code)[0]:
                lines += _LINE.pack(address - origin, rank, offsets[file], line)
            last = rank, file, line
        return bytes(names), bytes(lines)

    def _add_rows(
        self, rows: dict[int, tuple[Rank, str, int]], unit: Unit, hooked: Collection[int]
    ) -> None:
        own = hooked if unit.has_any(hooked) else ()
        for row in unit.rows:
            rank = self._rank_of_row(row, unit, own)
            if row.place and rank is not Rank.NONE:
                rows[row.address] = rank, *row.place
            else:
                rows.setdefault(row.address, (Rank.NONE, "", 0))

    def _rank_of_row(self, row: Row, unit: Unit, hooked: Collection[int]) -> Rank:
        rank = self.rank_of(row.place.file) if row.place else Rank.NONE
        if rank is Rank.NONE or (rank is Rank.APP and not hooked):
            return rank
        function = unit.function_at(row.address)
        if not function or function.start in hooked:
            return Rank.LIBRARY
        return Rank.SCREEN if rank is Rank.LIBRARY and _seems_a_screen(function) else rank


def read_table(names: bytes, lines: bytes) -> list[tuple[Rank, str, int]]:
    """The rank, file and line of each row of what Lines.table() gave."""
    return [
        (Rank(rank), os.fsdecode(names[file : names.index(0, file)]), line)
        for _, rank, file, line in _LINE.iter_unpack(lines)
    ]


def _stem(file: str) -> str:
    """A header goes with its source."""
    return PurePath(file).stem


def _seems_a_screen(function: Function) -> bool:
    """A function of a graphics library takes a text, or a place to draw at."""
    parameters = function.parameters
    if len(parameters) > 3 or any(each.name.endswith("char*") for each in parameters):
        return False
    return len(parameters) < 2 or not any(map(_PLACE.search, function.parameter_names))

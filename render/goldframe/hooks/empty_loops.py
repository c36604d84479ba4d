"""Lets time pass in a firmware's `for(;;) {}`, in which gcc calls nothing that could.

Such a loop is too short to hold a call. It becomes an invalid instruction, which
probe/device/empty_loops.h catches.
"""

from __future__ import annotations

import re

from goldframe.debuginfo.elf_file import ElfFile
from goldframe.hooks.jumps import Processor


def trap_empty_loops(elf: ElfFile, data: bytearray, processor: Processor) -> None:
    """The same bytes may be a part of another instruction, but then no line begins with them."""
    for unit in (each for each in elf.units if each.ranges):
        shift = elf.offset_of(unit.ranges[0][0]) - unit.ranges[0][0]
        for start, end in unit.ranges:
            for loop in re.finditer(processor.empty_loop, data[start + shift : end + shift]):
                jump = start + loop.end() - len(processor.trap)
                if any(row.address in (start + loop.start(), jump) for row in unit.rows):
                    data[jump + shift : start + loop.end() + shift] = processor.trap

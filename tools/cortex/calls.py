"""Calls an app's functions one at a time, on its own thread, and counts their instructions."""

import struct
from pathlib import Path
from typing import NamedTuple

from cortex.rig import Rig, parts_of
from goldframe.devices.flipper.machine import LR, PC, SP
from miniature.build import Fap, build_firmware, symbols_of

MOST_CYCLES = 64_000_000  # a second of the device's time


class Returned(NamedTuple):
    value: int
    instructions: int


class Calls:
    """No time passes, so no other thread runs."""

    def __init__(self, fap: Fap, cache: Path) -> None:
        self.rig = rig = Rig(parts_of(fap.file, build_firmware(cache), cache))
        self.read, self.write = rig.machine.read, rig.machine.write
        own = {name: rig.code + offset for name, offset in symbols_of(fap).items()}
        self._addresses = rig.machine.firmware.addresses | own
        rig.machine.c.is_counting = True

    def reserve(self, size: int) -> int:
        return self.call("malloc", size).value

    def call(self, function: str, *arguments: int) -> Returned:
        rig, machine, stacked = self.rig, self.rig.machine, arguments[4:]
        sp = rig.sp - 8 * ((len(stacked) + 1) // 2)
        machine.write(sp, struct.pack(f"<{len(stacked)}I", *stacked))
        places = (SP, sp), (LR, rig.stop | 1), (PC, self._addresses[function])
        for register, value in (*enumerate(arguments[:4]), *places):
            machine.set(register, value)
        machine.lib.machine_allow(machine.c, MOST_CYCLES)
        machine.c.instructions = 0
        if not rig.run(0):
            raise rig.halts.hang(machine.state.thread, f"{function}() does not end")
        return Returned(machine.get(0), machine.c.instructions)

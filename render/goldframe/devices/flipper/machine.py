"""The emulator of c/machine.c, with a firmware in its flash."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from fnmatch import translate
from functools import cache
from pathlib import Path
from typing import Any

import cffi

from goldframe.devices.flipper import symbols
from goldframe.devices.flipper.files import FirmwareFile
from goldframe.model.errors import CannotRun

C_FOLDER = Path(__file__).with_name("c")
R12, SP, LR, PC = 12, 13, 14, 15

# It runs in place of the function, and gives its result. If it gives None, the function runs too,
# or else the call that the trap has begun.
Trap = Callable[[], int | None]

_ENDLESS_LOOP = b"\xfe\xe7"
_LANDINGS = 8
_LONGEST_STRING = 4096


class Faulted(Exception):
    """With the machine's STOP constant."""

    def __init__(self, reason: int) -> None:
        self.reason = reason


class _Landed(Exception):
    pass


@cache
def open_library(library: Path) -> tuple[Any, Any]:
    ffi = cffi.FFI()
    ffi.cdef((C_FOLDER / "machine.h").read_text(encoding="utf-8"))
    return ffi, ffi.dlopen(str(library))


@cache
def _pattern(globs: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile("|".join(map(translate, globs)))


def matches(name: str, globs: Iterable[str]) -> bool:
    return bool(_pattern(tuple(globs)).match(name))


class Machine:
    def __init__(self, library: Path, firmware: FirmwareFile) -> None:
        self.ffi, self.lib = ffi, lib = open_library(library)
        self.firmware = firmware
        size = lib.FLASH_BYTES + lib.SPARE_BYTES
        self._flash = bytearray(firmware.image.ljust(size, b"\xff"))
        self._marks, self._app_marks = bytearray(size // 2), bytearray(lib.RAM_BYTES // 2)
        self._results = ffi.new("uint16_t[]", size // 2)
        self._fields = fields = ffi.new("Machine *")
        fields.flash, fields.marks, fields.app_marks = (
            ffi.from_buffer("uint8_t[]", each)
            for each in (self._flash, self._marks, self._app_marks)
        )
        fields.results, fields.step_tick = self._results, firmware.addresses["vTaskStepTick"]
        self.c = ffi.gc(fields, lib.machine_close)
        if complaint := lib.machine_open(self.c):
            raise CannotRun(f"the emulator cannot start: {ffi.string(complaint).decode()}")
        self.state = fields.state
        self._ram = ffi.buffer(self.state.ram)
        self._traps: dict[int, Trap] = {}
        self._free_landings = [lib.FLASH + size - 4 * n for n in range(1, _LANDINGS + 1)]
        self._mark_functions()
        self._describe_canvas()
        self.set(SP, self.number(lib.FLASH))
        self.set(PC, self.number(lib.FLASH + 4))

    def _mark_functions(self) -> None:
        lib = self.lib
        for address, _ in self.firmware.functions:
            self._mark(address, lib.MARK_FUNCTION)
        left_alone = {*self.functions_like(symbols.LEFT_ALONE)}
        for globs in symbols.UNMODELLED.values():
            for address in {*self.functions_like(globs)} - left_alone:
                self._mark(address, lib.MARK_UNMODELLED)
        for address in self.functions_like(symbols.SUCCEED):
            self._mark(address, lib.MARK_UNMODELLED, 1)
        constants = _pattern(tuple(symbols.CONSTANTS))
        for address, name in (each for each in self.firmware.functions if constants.match(each[1])):
            *_, result = (n for glob, n in symbols.CONSTANTS.items() if matches(name, [glob]))
            self._mark(address, lib.MARK_CONSTANT, result)
        for kind, globs in (symbols.WATCHED | symbols.REPLACED).items():
            for address in self.functions_like(globs):
                self._mark(address, getattr(lib, f"MARK_{kind}"))

    def _describe_canvas(self) -> None:
        layout, members = self.c.canvas, self.firmware.members
        layout.u8g2 = members["Canvas.fb"].offset
        layout.pages = members["Canvas.fb.tile_buf_ptr"].offset
        layout.orientation = members["Canvas.orientation"].offset
        layout.font = members["Canvas.fb.font"].offset
        layout.colour = members["Canvas.fb.draw_color"].offset
        layout.direction = members["Canvas.fb.font_decode.dir"].offset
        layout.coordinate_bytes = members["Canvas.fb.width"].size

    def functions_like(self, globs: Iterable[str]) -> list[int]:
        """A part that the compiler has split off a function is no function of its own."""
        match = _pattern(tuple(globs)).match
        return [at for at, name in self.firmware.functions if match(name) and "." not in name]

    def _mark(self, address: int, mark: int, result: int = 0) -> None:
        if 0 <= (index := (address - self.lib.FLASH) // 2) < len(self._marks):
            self._marks[index], self._results[index] = mark, result

    def mark_app(self, addresses: Iterable[int], mark: int) -> None:
        for address in addresses:
            self._app_marks[(address - self.lib.RAM) // 2] = mark

    def trap(self, globs: str | Iterable[str], handler: Trap, only_from_app: bool = False) -> None:
        mark = self.lib.MARK_TRAP_FROM_APP if only_from_app else self.lib.MARK_TRAP
        for address in self.functions_like([globs] if isinstance(globs, str) else globs):
            self._traps[address] = handler
            self._mark(address, mark)

    def on_return(self, handler: Callable[[], None]) -> None:
        """At a trap: the handler is called once that function has returned."""
        landing, caller = self._free_landings.pop(), self.get(LR)

        def land() -> int:
            self._free_landings.append(landing)
            result = self.get(0)
            handler()
            self.set(LR, caller)
            return result

        self._flash[landing - self.lib.FLASH : landing - self.lib.FLASH + 2] = _ENDLESS_LOOP
        self._traps[landing] = land
        self._mark(landing, self.lib.MARK_TRAP)
        self.set(LR, landing | 1)

    def begin_call(self, name: str, *arguments: int | bytes) -> None:
        """In the thread that stands at a trap. Bytes are passed from outside the device's heap."""
        spare = self.lib.FLASH_BYTES
        for number, argument in enumerate(arguments):
            if isinstance(argument, bytes):
                self._flash[spare : spare + len(argument) + 1] = argument + b"\0"
                argument, spare = self.lib.FLASH + spare, spare + len(argument) + 1
            self.set(number, argument)
        self.state.passing = 0
        self.set(PC, self.firmware.addresses[name])

    def run(self, until_ms: int) -> None:
        """To the end of that millisecond. It passes on what a trap raises, and raises Faulted."""
        lib = self.lib
        while (reason := lib.machine_run(self.c, until_ms)) == lib.STOP_TRAP:
            address = self.get(PC)
            if (result := self._traps[address]()) is None:
                self.state.passing = address if self.get(PC) == address else 0
            else:
                self.set(0, result)
                self.set(PC, self.get(LR))
        if reason != lib.STOP_TIME:
            raise Faulted(reason)

    def run_to_return(self, until_ms: int) -> int | None:
        """Of the function at whose start it stands. Gives its result, or None if time runs out."""

        def land() -> None:
            raise _Landed

        self.on_return(land)
        try:
            self.run(until_ms)
        except _Landed:
            return self.get(0)
        return None

    def get(self, register: int) -> int:
        return int(self.lib.machine_get(self.c, register))

    def set(self, register: int, value: int) -> None:
        self.lib.machine_set(self.c, register, value)

    def argument(self, place: int) -> int:
        """At a trap, of a function whose arguments are all words."""
        return self.get(place) if place < 4 else self.number(self.get(SP) + 4 * (place - 4))

    def read(self, address: int, size: int) -> bytes:
        """Fewer bytes, or none, where the memory ends."""
        if (start := address - self.lib.RAM) >= 0:
            return bytes(self._ram[start : start + size])
        start = address - self.lib.FLASH
        return bytes(self._flash[start : start + size]) if start >= 0 else b""

    def write(self, address: int, data: bytes) -> None:
        start = address - self.lib.RAM
        if not 0 <= start <= self.lib.RAM_BYTES - len(data):
            self.c.bad_address = address
            raise Faulted(self.lib.STOP_BAD_WRITE)
        self._ram[start : start + len(data)] = data

    def number(self, address: int, size: int = 4) -> int:
        return int.from_bytes(self.read(address, size), "little")

    def string(self, address: int) -> bytes:
        return self.read(address, _LONGEST_STRING).partition(b"\0")[0]

    def member(self, address: int, name: str) -> int:
        offset, size = self.firmware.members[name]
        return self.number(address + offset, size)

    def set_members(self, address: int, type_name: str, **values: int) -> None:
        """The others become 0."""
        members = self.firmware.members
        data = bytearray(members[type_name].size)
        for name, value in values.items():
            offset, size = members[f"{type_name}.{name}"]
            data[offset : offset + size] = value.to_bytes(size, "little")
        self.write(address, bytes(data))

    def sites_of(self, thread: Any) -> tuple[int, ...]:
        sites = self.ffi.new("uint32_t[]", self.lib.MAX_CALLS)
        self.lib.machine_sites(self.ffi.addressof(thread), sites)
        return tuple(filter(None, sites))

    @property
    def log(self) -> list[str]:
        """Its last lines, without their colours."""
        ring, length = self.ffi.buffer(self.state.log)[:], self.state.log_length
        at = length % len(ring)
        text = (ring[at:] * (length > at) + ring[:at]).decode(errors="replace")
        return re.sub(r"\x1b\[[\d;]*m", "", text).splitlines()[length > at :]

    def save(self) -> Any:
        snapshot = self.ffi.gc(self.ffi.new("Snapshot *"), self.lib.machine_discard)
        self.lib.machine_save(self.c, snapshot)
        return snapshot

    def restore(self, snapshot: Any) -> None:
        self.lib.machine_restore(self.c, snapshot)

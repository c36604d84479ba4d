"""Boots the firmware, fills its SD card, and has its loader start the app."""

from __future__ import annotations

import re
from collections.abc import Iterable
from pathlib import PurePosixPath

from goldframe.devices.flipper.board import Board
from goldframe.devices.flipper.files import CardFile, FapFile
from goldframe.devices.flipper.machine import LR, PC, Machine
from goldframe.model.errors import CannotRun

# The app always starts at this time, so that furi_get_tick() does not depend on what came before.
LAUNCH_MS = 5000
_BOOT_CYCLES = 2_000_000_000  # more than filling the card takes, so that it takes no time
_SAVED_CYCLES = 100 * 64_000  # see c/clock.h
_PIECE_BYTES = 32 * 1024
_WRITE, _CREATE_ALWAYS, _EXISTS = 2, 16, 2
_UNRESOLVED = re.compile(r"(?:Failed to resolve address for symbol|No symbol address of) (\S+)")


class DidNotBoot(Exception):
    """With what it did instead."""


class _Booted(Exception):
    pass


class Launch:
    """It borrows the thread that has started the services, for calls of its own."""

    def __init__(self, machine: Machine, board: Board, fap: FapFile) -> None:
        self._machine, self._board, self._fap = machine, board, fap
        self.system_view_ports: set[int] = set()
        self.sections: dict[str, int] = {}  # the addresses of the app's
        self.elf_file = 0  # the loader's ELFFile of it
        self.loads = 0  # of the app, and then of its plugins
        self._is_refused = False
        machine.trap("flipper_init", self._stop_when_booted)
        machine.trap("gui_add_view_port", self._note_view_port)
        machine.trap("elf_file_init_debug_info", self._note_load)
        machine.trap("flipper_application_alloc_thread", self._note_start)

    @property
    def code(self) -> int:
        return self.sections.get(".text", 0)

    def run(self, card: Iterable[CardFile]) -> None:
        """Ends in the millisecond in which the app's thread is about to start."""
        machine = self._machine
        machine.lib.machine_allow(machine.c, _SAVED_CYCLES)
        try:
            machine.run(LAUNCH_MS // 2)
            raise DidNotBoot("it never started its services")
        except _Booted as booted:
            [caller] = booted.args
        path = f"apps/{PurePosixPath(self._fap.name).name}"
        storage, loader = (self._call("furi_record_open", name) for name in (b"storage", b"loader"))
        machine.lib.machine_allow(machine.c, _BOOT_CYCLES)
        if self._call("storage_sd_format", storage):
            raise DidNotBoot("it could not format the SD card")
        for file in (*card, CardFile("apps", None), CardFile(path, self._fap.data)):
            self._copy(storage, file)
        self._call("furi_delay_ms", max(1, LAUNCH_MS - machine.state.ms))
        machine.lib.machine_allow(machine.c, _BOOT_CYCLES)
        machine.begin_call("loader_start", loader, f"/ext/{path}".encode(), 0, 0)
        machine.set(LR, caller)
        machine.on_return(self._note_status)
        self._await_start()
        self._remove(storage, path)
        state = machine.state
        state.has_launched, state.random, state.log_length = True, 0, 0
        machine.lib.machine_allow(machine.c, _SAVED_CYCLES)
        self._board.start_clock()

    def _remove(self, storage: int, path: str) -> None:
        """Or a frame that shows the card's files would change with every build of the app."""
        machine = self._machine
        registers = {number: machine.get(number) for number in (0, 1, 2, 3, LR, PC)}
        self._call("storage_common_remove", storage, f"/ext/{path}".encode())
        for number, value in registers.items():
            machine.set(number, value)

    def _stop_when_booted(self) -> None:
        caller = self._machine.get(LR)

        def stop() -> None:
            raise _Booted(caller)

        self._machine.on_return(stop)

    def _call(self, name: str, *arguments: int | bytes) -> int:
        self._machine.begin_call(name, *arguments)
        if (result := self._machine.run_to_return(self._machine.state.ms + LAUNCH_MS)) is None:
            raise DidNotBoot(f"{name}() did not return")
        return result

    def _copy(self, storage: int, file: CardFile) -> None:
        path = f"/ext/{file.path}".encode()
        if file.data is None:
            is_done = self._call("storage_common_mkdir", storage, path) in (0, _EXISTS)
        else:
            handle = self._call("storage_file_alloc", storage)
            is_done = bool(self._call("storage_file_open", handle, path, _WRITE, _CREATE_ALWAYS))
            for start in range(0, len(file.data) * is_done, _PIECE_BYTES):
                piece = file.data[start : start + _PIECE_BYTES]
                is_done &= self._call("storage_file_write", handle, piece, len(piece)) == len(piece)
            self._call("storage_file_close", handle)
            self._call("storage_file_free", handle)
        if not is_done:
            cause = "could not be put on the SD card; give it a shorter name, in ASCII"
            raise CannotRun.at(file.path, None, cause)

    def _await_start(self) -> None:
        machine = self._machine
        try:
            for ms in range(machine.state.ms, machine.state.ms + LAUNCH_MS):
                machine.run(ms)
                if self._is_refused:
                    raise CannotRun.at(self._fap.name, None, _why_refused(machine.log))
        except _Booted:
            return
        raise DidNotBoot("its loader did not start the app")

    def _note_status(self) -> None:
        self._is_refused = bool(self._machine.get(0))

    def _note_view_port(self) -> None:
        if not self._machine.state.has_launched:
            self.system_view_ports.add(self._machine.get(1))

    def _note_load(self) -> None:
        """The loader has just put an app or a plugin into the heap."""
        machine = self._machine
        machine.lib.machine_forget_code(machine.c)
        self.loads += 1
        if not machine.state.has_launched:
            self.elf_file, info = machine.get(0), machine.get(1)
            machine.on_return(lambda: self._find_sections(info))

    def _find_sections(self, info: int) -> None:
        machine = self._machine
        first = machine.member(info, "ELFDebugInfo.mmap_entries")
        step = machine.firmware.members["ELFMemoryMapEntry"].size
        for index in range(machine.member(info, "ELFDebugInfo.mmap_entry_count")):
            entry = first + index * step
            name = machine.string(machine.member(entry, "ELFMemoryMapEntry.name"))
            address = machine.member(entry, "ELFMemoryMapEntry.address")
            self.sections[name.decode(errors="replace")] = address

    def _note_start(self) -> None:
        if not self._machine.state.has_launched:
            raise _Booted


def _why_refused(log: list[str]) -> str:
    if names := [*dict.fromkeys(_UNRESOLVED.findall("\n".join(log)))]:
        advice = "build it with the SDK of this firmware"
        return f"imports {', '.join(names)}, which the firmware does not export; {advice}"
    errors = [line.partition("] ")[2] for line in log if "[E]" in line]
    return f"was refused by the firmware's loader: {errors[-1] if errors else 'it gave no reason'}"

"""A Flipper with the app started on it. It boots once, and each scene begins from a snapshot."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from goldframe.config.model import Firmware
from goldframe.devices.flipper.board import Board, BoardState
from goldframe.devices.flipper.files import CardFile, DebugFile, FapFile, FirmwareFile
from goldframe.devices.flipper.halts import Halts
from goldframe.devices.flipper.handed import Handed, HandedStrings
from goldframe.devices.flipper.launch import DidNotBoot, Launch
from goldframe.devices.flipper.lines import Lines
from goldframe.devices.flipper.machine import Faulted, Machine, matches
from goldframe.devices.flipper.symbols import BRIEF_WAITS
from goldframe.devices.interface import Halted
from goldframe.model.errors import CannotRun
from goldframe.model.findings import Kind

_STARTING_MS, _SLICE_MS = 10_000, 10
_BUSY_CYCLES = 2_000_000  # a thread that has run for longer without a pause is in the midst of work
_LOOP_BYTES = 16
_AFTERMATH_MS, _AFTER_CLOSING_MS = 100, 1000
_TRIAL_MS = (20, 320)  # a short press and a long one
_MAY_BE_SLOW = ". If it is only slow, raise device.hang_ms"


class Parts(NamedTuple):
    library: Path
    firmware_name: str
    firmware: FirmwareFile
    fap: FapFile
    debug: DebugFile | None
    card: tuple[CardFile, ...]


class Snapshot(NamedTuple):
    machine: Any
    board: BoardState
    handed: Handed
    halt: Halted | None
    live_loops: frozenset[int]


class _Closed(Exception):
    pass


class Flipper:
    def __init__(self, parts: Parts, settings: Firmware) -> None:
        assert settings.flipper
        self._hang_ms = settings.flipper.hang_ms
        self.machine = machine = Machine(parts.library, parts.firmware)
        self.board, self.halts = Board(machine), Halts(machine)
        self.handed = HandedStrings(machine)
        self._halt: Halted | None = None
        self._live_loops: frozenset[int] = frozenset()  # that spin, but that a key would end
        self._code = b""  # the app's, as it was loaded
        self._launch = launch = Launch(machine, self.board, parts.fap)
        machine.trap("elf_file_free", self._note_end)
        try:
            with self._watching():
                launch.run(parts.card)
        except (DidNotBoot, Halted) as error:
            advice = "use the SDK of an official release, built for the Flipper Zero"
            cause = f"did not get as far as starting the app in the emulator: {error}; {advice}"
            raise CannotRun.at(parts.firmware_name, None, cause) from None
        self.lines = self.halts.lines = Lines(parts.fap, parts.debug, launch.sections)
        machine.mark_app(self.lines.statements(), machine.lib.MARK_STATEMENT)
        machine.mark_app(self.lines.functions(), machine.lib.MARK_FUNCTION)
        self._code = machine.read(launch.code, parts.fap.code_bytes)
        self._loads = launch.loads  # when the translated code was last known to be the app's alone
        try:
            self._start(settings)
        except Halted as halt:
            self._halt = halt
        self.started = self.save()

    @property
    def has_closed(self) -> bool:
        return bool(self.machine.state.has_closed)

    def _start(self, settings: Firmware) -> None:
        state, began = self.machine.state, self.machine.state.ms
        frames = state.frames
        while state.frames == frames or state.shown.view_port in self._launch.system_view_ports:
            if self.has_closed:
                raise self.halts.hang(state.app_thread, "closed without showing anything")
            if state.ms - began >= max(_STARTING_MS, settings.start_ms):
                self.settle()
                what = f"showed nothing in its first {(state.ms - began) // 1000} s, and waits"
                raise self.halts.hang(state.app_thread, what)
            self.run(_SLICE_MS)
        self.run(max(0, began + settings.start_ms - state.ms if settings.start_ms else 0))
        self.run(0 if settings.start_ms else settings.release_ms)
        self.settle()

    def save(self) -> Snapshot:
        parts = self.machine.save(), self.board.save(), self.handed.save()
        return Snapshot(*parts, self._halt, self._live_loops)

    def restore(self, snapshot: Snapshot) -> None:
        machine = self.machine
        if self._halt or self._launch.loads != self._loads:
            machine.lib.machine_forget_code(machine.c)
            self._loads = self._launch.loads
        machine.restore(snapshot.machine)
        self.board.restore(snapshot.board)
        self.handed.restore(snapshot.handed)
        self._halt, self._live_loops = snapshot.halt, snapshot.live_loops

    def _note_end(self) -> int | None:
        """The loader is about to free the app's code. That is kept, to see what still runs it."""
        if self.machine.get(0) != self._launch.elf_file:
            return None
        if not self.has_closed:
            self.machine.state.has_closed = True
            raise _Closed
        return 0

    def _outlive_app(self) -> None:
        """A timer, a thread or a callback that the app has left behind would crash the device."""
        machine = self.machine
        for key in self.board.keys:
            self.board.set_key(key, False)
        for is_down, ms in ((False, _AFTER_CLOSING_MS), (True, _SLICE_MS), (False, _SLICE_MS)):
            self.board.set_key("back", is_down)
            machine.run(machine.state.ms + ms)

    @contextmanager
    def _watching(self) -> Iterator[None]:
        """A device that has halted stays so, even if the scene catches the exception."""
        self.require_running()
        try:
            yield
        except Faulted as fault:
            self._halt = self.halts.fault(fault.reason)
        except Halted as halt:
            self._halt = halt
        # The emulator may run either the old code or the new, depending on the scenes before.
        if self.machine.read(self._launch.code, len(self._code)) != self._code:
            self._halt = Halted(Kind.CRASH, "crashed: it wrote over its own code", None)
        self.require_running()

    def require_running(self) -> None:
        if self._halt:
            raise Halted(*self._halt.args) from None

    def run(self, ms: int) -> None:
        with self._watching():
            try:
                if not self.has_closed:
                    self.machine.run(self.machine.state.ms + ms)
            except _Closed:
                self._outlive_app()

    def settle(self) -> None:
        """Lets whatever is under way finish, so that the frame does not depend on how fast it is.

        The threads that the app has started may work for as long as they like.
        """
        state = self.machine.state
        turns, deadline = state.gui_turns, state.ms + self._hang_ms
        waiting = {index for index in range(state.thread_count) if self._why_unsettled(index)}
        site, began = state.threads[state.app_thread].end, state.ms
        is_at_work = bool(waiting - {state.gui_thread})
        while waiting and not self.has_closed:
            if state.ms >= deadline:
                self._give_up_on(waiting, site)
                break
            self.run(1)
            waiting = set(filter(self._why_unsettled, waiting))
            waiting -= {state.gui_thread} if state.gui_turns != turns else set()
        if is_at_work and state.ms > began + 1:
            self._run_until_idle()

    def _run_until_idle(self) -> None:
        """Long work has used up the saved cycles, so to draw its result takes time too."""
        state = self.machine.state
        for _ in range(_AFTERMATH_MS):
            if state.thread != state.idle_thread:
                self.run(1)

    def _give_up_on(self, threads: set[int], first_site: int) -> None:
        """As a rule the others wait for a thread that computes, and the GUI's for any other."""
        state = self.machine.state
        if threads == {state.app_thread} and self._spins_at(first_site) and self._is_ended_by_key():
            self._live_loops |= {first_site}
            return
        index = min(threads, key=lambda n: (not self._computes(n), n == state.gui_thread, n))
        hang = self.halts.hang(index, f"hung: {self._why_unsettled(index)}")
        with self._watching():
            raise Halted(hang.kind, hang.message + _MAY_BE_SLOW, hang.place)

    def _spins_at(self, site: int) -> bool:
        thread = self.machine.state.threads[self.machine.state.app_thread]
        return bool(thread.is_in_app) and abs(thread.end - site) <= _LOOP_BYTES

    def _is_ended_by_key(self) -> bool:
        """An app may do all its work in callbacks, while its thread only watches a flag."""
        before, state = self.save(), self.machine.state
        try:
            for key, ms in product(self.board.keys, _TRIAL_MS):
                for is_down, time in ((True, ms), (False, _TRIAL_MS[0])):
                    self.board.set_key(key, is_down)
                    self.run(time)
                    if self.has_closed or not self._computes(state.app_thread):
                        return True
            return False
        except Halted:
            return self.has_closed
        finally:
            self.restore(before)

    def _computes(self, index: int) -> bool:
        return bool(self.machine.state.threads[index].busy > _BUSY_CYCLES)

    def _why_unsettled(self, index: int) -> str | None:
        state, time = self.machine.state, f"{self._hang_ms / 1000:g} s"
        thread = state.threads[index]
        if thread.is_worker:
            return None
        if self._computes(index):
            is_live = index == state.app_thread and any(map(self._spins_at, self._live_loops))
            return None if is_live else f"{{thread}} ran for over {time} without waiting or drawing"
        if index == state.gui_thread and state.is_gui_busy:
            return f"{{thread}} did not come back from the app's callback in {time}"
        is_brief = thread.api and matches(
            self.machine.firmware.function_at(thread.api), BRIEF_WAITS
        )
        return f"{{thread}} waited for over {time}" if is_brief else None

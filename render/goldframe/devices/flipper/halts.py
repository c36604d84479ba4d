"""Says in words how the firmware crashed or hung, and at which of the app's lines."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from goldframe.devices.flipper import symbols
from goldframe.devices.flipper.lines import Lines
from goldframe.devices.flipper.machine import LR, PC, R12, Machine, matches
from goldframe.devices.interface import Halted
from goldframe.model.findings import Kind, Place

_NO_MESSAGE = {0: "furi_crash()", 1: "a furi_assert failed", 2: "a furi_check failed"}
_NULL_REGION = 1 << 20  # which the firmware has the memory protection guard
_LONGEST_MESSAGE = 200
_TIDY_UP = (
    ". Before the app returns, it must free its timers, join its threads, and remove its views"
    " and subscriptions"
)


class Halts:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self.lines: Lines | None = None  # once the app has been loaded
        machine.trap(("__furi_crash_implementation", "__furi_halt_implementation"), self._crash)
        machine.trap(symbols.STOP_THE_DEVICE, self._restart)

    def _crash(self) -> None:
        """The message is in r12, so that the registers of the arguments stay as they were."""
        machine = self._machine
        said = machine.string(message := machine.get(R12))[:_LONGEST_MESSAGE]
        what = _NO_MESSAGE.get(message) or f'"{said.decode(errors="replace")}"'
        raise self._halted(Kind.CRASH, f"crashed: {what}", machine.state.now, machine.get(LR) - 2)

    def _restart(self) -> None:
        what = "restarted the device or switched it off"
        raise self._halted(Kind.CRASH, what, self._machine.state.now, 0)

    def fault(self, reason: int) -> Halted:
        machine, lib = self._machine, self._machine.lib
        address, thread, pc = machine.c.bad_address, machine.state.now, machine.get(PC)
        target = "a NULL pointer" if address < _NULL_REGION else f"an address near {address:#010x}"
        what = {
            lib.STOP_BAD_READ: f"it read from {target}",
            lib.STOP_BAD_WRITE: f"it wrote to {target}",
            lib.STOP_BAD_JUMP: f"it jumped to {target}",
            lib.STOP_BAD_INSTRUCTION: "it ran something that is no instruction",
            lib.STOP_BREAKPOINT: "it came to a breakpoint",
            lib.STOP_STACK_OVERFLOW: f"{self._name_of(machine.state.thread)} overflowed its stack",
            lib.STOP_CLOSED_APP: "its code was run after it had closed",
        }[reason]
        if reason in (lib.STOP_BAD_READ, lib.STOP_BAD_WRITE) and thread.is_in_app:
            thread.site = pc + 2
        is_exact = reason not in (lib.STOP_BAD_JUMP, lib.STOP_STACK_OVERFLOW)
        crash = self._halted(Kind.CRASH, f"crashed: {what}", thread, pc * is_exact)
        advice = _TIDY_UP * (reason == lib.STOP_CLOSED_APP)
        return Halted(crash.kind, crash.message + advice, crash.place)

    def hang(self, index: int, what: str) -> Halted:
        """`what` may name the thread as {thread}."""
        thread = self._machine.state.threads[max(index, 0)]
        what = what.format(thread=self._name_of(index))
        if thread.polled:
            what += f", and reads the register at {thread.polled:#010x}"
        return self._halted(Kind.HANG, what, thread, 0)

    def _name_of(self, index: int) -> str:
        state = self._machine.state
        if index in (state.app_thread, state.gui_thread):
            return "the app's thread" if index == state.app_thread else "the GUI's thread"
        return "a thread of the app's" if state.threads[index].is_worker else "a service's thread"

    def _halted(self, kind: Kind, what: str, thread: Any, pc: int) -> Halted:
        machine = self._machine
        functions = [
            f"{machine.firmware.function_at(address)}()"
            for address in (pc, thread.api)
            if 0 <= address - machine.lib.FLASH < len(machine.firmware.image)
        ]
        inside = [name for name in dict.fromkeys(functions) if not name.startswith("__furi")]
        places = self._places(machine.sites_of(thread))
        message = what + (f", in {', under '.join(inside)}" if inside else "")
        if places:
            is_there = thread.is_in_app or thread.api
            message += f", at {places[0]}" if is_there else f"; the app was last at {places[0]}"
            message += "".join(f", called from {place}" for place in places[1:] if is_there)
        if hardware := ", and ".join(name for name, _ in self.unmodelled()):
            message += f". The app has used {hardware}, which goldframe does not model"
        return Halted(kind, message, places[0] if places else None)

    def _places(self, sites: tuple[int, ...]) -> tuple[Place, ...]:
        return self.lines.of(sites) if self.lines else ()

    def unmodelled(self) -> Iterator[tuple[str, tuple[Place, ...]]]:
        """Each piece of such hardware that the app has used, and where it first did."""
        machine, named = self._machine, set[str]()
        for use in machine.state.unmodelled[0 : machine.state.unmodelled_count]:
            if use.what < machine.lib.RAM:
                detail = f"{machine.firmware.function_at(use.what)}()"
                every = (*symbols.UNMODELLED.items(), *symbols.NOTED.items())
                name = next(name for name, globs in every if matches(detail, globs))
            else:
                name, detail = "a peripheral", f"the register at {use.what:#010x}"
            if name not in named:
                named.add(name)
                yield f"{name} ({detail})", self._places((use.site,))

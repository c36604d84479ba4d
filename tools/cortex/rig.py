"""A .fap on goldframe's emulated Flipper, stopped just before its entry point."""

import json
import pickle
from pathlib import Path

from goldframe.config.read import read_config
from goldframe.devices.flipper.board import Board
from goldframe.devices.flipper.build import build_flipper
from goldframe.devices.flipper.flipper import Parts
from goldframe.devices.flipper.halts import Halts
from goldframe.devices.flipper.launch import Launch
from goldframe.devices.flipper.lines import Lines
from goldframe.devices.flipper.machine import PC, SP, Faulted, Machine
from goldframe.model.files import locked

_CALLS_THE_ENTRY_POINT = "flipper_application_thread"
_UNUSED_STACK = b"\xa5"


class _Arrived(Exception):
    pass


def parts_of(fap: Path, firmware: Path, cache: Path) -> Parts:
    """As a suite with this app and this firmware would have them."""
    names = (json.dumps(str(path.resolve()), ensure_ascii=False) for path in (fap, firmware))
    config = '[device]\nplatform = "flipper"\napp = {}\nfirmware = {}\n'.format(*names)
    suite = cache.resolve() / "suite"
    with locked(suite / "lock"):
        (suite / "goldframe.toml").write_text(config, encoding="utf-8")
        device = build_flipper(read_config(suite, needs_scenes=False), ("en",))
    parts: Parts = pickle.loads(device.packed_parts)
    return parts


class Rig:
    """A crash raises Halted."""

    def __init__(self, parts: Parts) -> None:
        self.machine = machine = Machine(parts.library, parts.firmware)
        self.board, self.halts = Board(machine), Halts(machine)
        launch = Launch(machine, self.board, parts.fap)
        launch.run(parts.card)
        self.code = launch.code
        self.halts.lines = Lines(parts.fap, parts.debug, launch.sections)
        machine.trap(_CALLS_THE_ENTRY_POINT, self._arrive)
        assert self.run(100), "the app's thread has not started"
        self.stop, self.sp, self._stack = machine.get(PC), machine.get(SP), machine.state.now.stack
        self._stopped = machine.save(), self.board.save()

    def _arrive(self) -> None:
        raise _Arrived

    def run(self, ms: int) -> bool:
        """Gives whether it has come to `stop` before the time is up."""
        try:
            self.machine.run(self.machine.state.ms + ms)
        except _Arrived:
            return True
        except Faulted as fault:
            raise self.halts.fault(fault.reason) from None
        return False

    def start_app(self) -> None:
        """Afresh, when it next runs."""
        self.machine.restore(self._stopped[0])
        self.board.restore(self._stopped[1])
        self.machine.state.passing = self.stop

    @property
    def stack_used(self) -> int:
        """By the app's thread, with whatever of the firmware it has called."""
        return len(self.machine.read(self._stack, self.sp - self._stack).lstrip(_UNUSED_STACK))

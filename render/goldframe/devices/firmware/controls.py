"""What a scene is given: a firmware that runs only during a step."""

from __future__ import annotations

import os
import signal
from typing import Any, NoReturn, Self

from goldframe.config.model import FILE_NAME
from goldframe.config.section import did_you_mean
from goldframe.devices.firmware.symbols import Addresses
from goldframe.devices.interface import Misuse, whole_milliseconds
from goldframe.devices.library.app import App, BuiltApp

_READING_MS = 2000  # how long a key waits for a firmware that is busy with something else
_STARTING_MS = 10_000  # how long the start waits for a first picture
_TRIAL_SECONDS = 2
# A firmware that draws slowly may finish one frame, notice the key in the next, and then show it.
_FRAMES_TO_ANSWER = 3
_DRAWING_MS, _SLICE_MS = 1000, 10


class FirmwareApp(App):
    def __init__(
        self, built: BuiltApp, addresses: Addresses, lang: str, opened: tuple[Any, Any]
    ) -> None:
        super().__init__(built, lang, opened)
        assert built.config.device
        self._firmware, self._addresses = built.config.device, addresses
        self._keys = [key.name for key in self._firmware.keys]
        self._globals = self.ffi.new("int32_t[]", addresses.globals)
        self._live_loops = {0}

    def switch_on(self) -> Self:
        firmware, lib = self._firmware, self.lib
        for handler, timer in zip(self._addresses.handlers, firmware.timers, strict=True):
            lib.gf_device_add_timer(handler, timer.period_us)
        lib.gf_device_start(self._addresses.main, self._globals, len(self._globals) // 2)
        if firmware.start_ms:
            self._run(firmware.start_ms)
        else:
            self._run(firmware.release_ms, lib.GF_CUE_PICTURE, _STARTING_MS)
        return self

    def press(self, *keys: str) -> Self:
        """Presses and releases each of these keys in turn."""
        for key in keys:
            self.hold(key, ms=self._firmware.press_ms)
        return self

    def hold(self, *keys: str, ms: int | None = None) -> Self:
        """Keeps these keys down together, from when the firmware next reads a key."""
        places = [self._place_of(key) for key in keys]
        down = self._firmware.hold_ms if ms is None else whole_milliseconds(ms)
        frames = self._move_keys(places, True, down).frames
        step = self._move_keys(places, False, self._firmware.release_ms)
        for _ in range(0, _DRAWING_MS, _SLICE_MS):
            if not step.is_drawing or step.frames >= frames + _FRAMES_TO_ANSWER:
                break
            step = self._run(_SLICE_MS)
        return self

    def wait(self, ms: int) -> Self:
        self._run(whole_milliseconds(ms))
        return self

    def tick(self, times: int = 1) -> NoReturn:
        raise ValueError("a [device] has no ticks; let time pass with wait(ms)")

    def _place_of(self, key: str) -> int:
        if key not in self._keys:
            is_a_time = isinstance(key, int | float)
            advice = f"; write ms={key}" if is_a_time else did_you_mean(str(key), self._keys)
            raise ValueError(f"{key!r} is not among device.keys in {FILE_NAME}{advice}")
        return self._keys.index(key)

    def _move_keys(self, places: list[int], is_down: bool, ms: int) -> Any:
        for place in places:
            self.lib.gf_device_set_key(place, is_down)
        return self._run(ms, self.lib.GF_CUE_KEY_READ, _READING_MS)

    def _run(self, ms: int, cue: int = 0, patience_ms: int = 0) -> Any:
        step = self.lib.gf_device_run(ms, cue, patience_ms)
        if step.has_returned:
            raise Misuse(f"{self._firmware.main}() returned, but a firmware has to run for ever")
        if step.spin not in self._live_loops:
            if not self._can_go_on():
                self.lib.gf_device_report_stuck()
            self._live_loops.add(step.spin)
        return step

    def _can_go_on(self) -> bool:
        """A loop that spins may be waiting for an interrupt, or for hardware that is not there.

        A copy of the process looks ahead. If it dies, then it has at least left the loop.
        The scene's clock stops meanwhile, or it could run out here, far from the loop's line.
        """
        time_left = signal.setitimer(signal.ITIMER_REAL, 0)
        if not (child := os.fork()):
            can_go_on = True
            try:
                os.closerange(1, 3)
                signal.signal(signal.SIGVTALRM, signal.SIG_DFL)
                signal.setitimer(signal.ITIMER_VIRTUAL, _TRIAL_SECONDS)
                can_go_on = self.lib.gf_device_can_go_on(len(self._keys))
            finally:
                os._exit(0 if can_go_on else signal.SIGVTALRM)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        signal.setitimer(signal.ITIMER_REAL, *time_left)
        return abs(status) != signal.SIGVTALRM

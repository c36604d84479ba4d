"""Jokeri running on a Flipper that is held upright, and driven by the millisecond.

player = Player(rig).wait(0)
player.tap("ok", "down").wait(500).hold("back")
assert player.has_quit
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, Self

from PIL import Image

from cortex.rig import Rig
from goldframe.devices.flipper.machine import matches

SIGNAL_EXIT, SIGNAL_CUSTOM = 0, 100
DEBOUNCE_MS, LONG_MS = 5, 300
# The Flipper is turned a quarter clockwise, so each direction is the button of another name.
_BUTTONS = {"up": "left", "down": "right", "left": "down", "right": "up"}
_WATCHED = (
    *("malloc", "free", "canvas_draw_*", "canvas_set_*", "gui_remove_view_port"),
    *("furi_mutex_*", "furi_message_queue_*", "furi_thread_set_signal_callback"),
    *("view_port_update", "view_port_free"),
)
_PATIENCE_MS = 5000


class Call(NamedTuple):
    """Of the firmware, by the app."""

    name: str
    arguments: tuple[int, ...]  # there may be more than it takes
    is_on_own_thread: bool


class Player:
    """`state` and `screen` are as they were when it last ran. A rig runs only its latest player."""

    def __init__(self, rig: Rig) -> None:
        self.rig, self.machine = rig, rig.machine
        self.calls: list[Call] = []
        self.has_quit = False
        self.stack_used = 0  # once it has quit
        self.state = b""  # the first block that the app allocated
        self._state_at = self._state_bytes = 0
        self._rows = self.machine.ffi.new("uint8_t[]", self.machine.lib.PIXELS // 8)
        self._errand: Callable[[], None] | None = None
        rig.start_app()
        self._ms = self.machine.state.ms
        for name in (name for name in self.machine.firmware.addresses if matches(name, _WATCHED)):
            self.machine.trap(name, partial(self.note_call, name), only_from_app=True)
        self.machine.trap("flipper_application_free", self.note_end)
        self.machine.trap("furi_delay_tick", lambda: self._errand() if self._errand else None)

    def note_call(self, name: str) -> None:
        machine = self.machine
        is_own = machine.state.thread == machine.state.app_thread
        self.calls.append(call := Call(name, tuple(map(machine.argument, range(6))), is_own))
        if name == "malloc" and not self._state_bytes:
            self._state_bytes = call.arguments[0]
            machine.on_return(lambda: setattr(self, "_state_at", machine.get(0)))
        elif name == "free" and call.arguments[0] == self._state_at:
            self.state, self._state_at = machine.read(self._state_at, self._state_bytes), 0

    def arguments_of(self, function: str) -> list[tuple[int, ...]]:
        return [call.arguments for call in self.calls if call.name == function]

    def note_end(self) -> None:
        self.has_quit, self.stack_used = True, self.rig.stack_used

    @property
    def screen(self) -> Image.Image:
        return Image.frombytes("1", (64, 128), bytes(self._rows), "raw", "1;I")

    def wait(self, ms: int) -> Self:
        machine = self.machine
        assert self._ms == machine.state.ms, "another player has had the rig"
        self.rig.run(ms)
        self._ms = machine.state.ms
        if self._state_at:
            self.state = machine.read(self._state_at, self._state_bytes)
            machine.lib.drawing_rows(machine.ffi.addressof(machine.state.shown), self._rows)
        return self

    def wait_until(self, condition: Callable[[], object]) -> Self:
        for _ in range(_PATIENCE_MS):
            if condition():
                return self
            self.wait(1)
        raise self.rig.halts.hang(self.machine.state.app_thread, "{thread} has not got on")

    def press(self, key: str) -> Self:
        self.rig.board.set_key(_BUTTONS.get(key, key), True)
        return self.wait(DEBOUNCE_MS)

    def release(self, key: str) -> Self:
        self.rig.board.set_key(_BUTTONS.get(key, key), False)
        return self.wait(DEBOUNCE_MS)

    def tap(self, *keys: str) -> Self:
        for key in keys:
            self.hold(key, 0)
        return self

    def hold(self, key: str, ms: int = LONG_MS) -> Self:
        return self.press(key).wait(ms).release(key)

    def call(self, function: str, *arguments: int | bytes) -> int:
        """Of the firmware. A key bounces, and the input service calls this in place of a delay."""
        results: list[int] = []

        def errand() -> None:
            self._errand = None
            self.rig.board.set_key("ok", False)
            self.machine.begin_call(function, *arguments)
            self.machine.on_return(lambda: results.append(self.machine.get(0)))

        self._errand = errand
        self.rig.board.set_key("ok", True)
        self.wait(0).wait_until(lambda: results)
        return results[0]

    def signal(self, number: int) -> bool:
        """Gives whether the app takes it."""
        return bool(self.call("loader_signal", self.call("furi_record_open", b"loader"), number, 0))

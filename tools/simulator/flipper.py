"""A Flipper held upright, with an app running on it.

flipper = Flipper(Host(library), "jokeri_app", card)
flipper.tap(Key.OK, Key.DOWN).wait(500).hold(Key.BACK)
assert flipper.has_quit

Whatever the firmware would not stand for raises Crash. The GUI's thread goes before the app's,
and can take over at each of the app's calls.
"""

from collections.abc import Callable
from typing import Self

from PIL import Image

from simulator.buttons import LONG_MS, Buttons, Key
from simulator.card import Card
from simulator.gui import Gui
from simulator.kernel import Blocked, Kernel, Thread
from simulator.machine import Call, Crash, Machine, require
from simulator.storage import Storage

# The Flipper is turned a quarter clockwise, so each direction is the button of another name.
UPRIGHT = {Key.UP: Key.LEFT, Key.DOWN: Key.RIGHT, Key.LEFT: Key.DOWN, Key.RIGHT: Key.UP}
ALLOWED_IN_CALLBACKS = {
    "draw": {
        "furi_mutex_acquire",
        "furi_mutex_release",
        "canvas_set_bitmap_mode",
        "canvas_draw_xbm",
    },
    "input": {"furi_message_queue_put"},
}
FREEING = {"free", "furi_message_queue_free", "furi_mutex_free"}
MOST_CALLS_AT_ONCE = 2_000
SIGNAL_EXIT, SIGNAL_CUSTOM = 0, 100


class Flipper:
    """Runs the app until it first waits. `now` is the clock, in milliseconds."""

    def __init__(
        self, machine: Machine, entry: str, card: Card, *, seed: int = 1, now: int = 0
    ) -> None:
        self.machine = machine
        self.card = card
        self._app = Thread("app", machine.start("app", machine.address_of(entry), 0))
        self.kernel = Kernel(machine, self._app, seed, now)
        self.gui = Gui(self.kernel)
        self._buttons = Buttons()
        self._services = (self.kernel, self.gui, Storage(self.kernel, card), self.kernel.heap)
        self._functions: dict[str, Callable[..., int | None]] = {}
        self.has_quit = False
        self.wait(0)

    @property
    def screen(self) -> Image.Image:
        return self.gui.panel().rotate(-90, expand=True)

    @property
    def state(self) -> bytes:
        """The first block that the app allocated."""
        return self.machine.read(*next(iter(self.kernel.heap.blocks.items())))

    def press(self, key: Key) -> Self:
        self.gui.receive(self._buttons.press(UPRIGHT.get(key, key), self.kernel.now))
        return self.wait(0)

    def release(self, key: Key) -> Self:
        self.gui.receive(self._buttons.release(UPRIGHT.get(key, key)))
        return self.wait(0)

    def tap(self, *keys: Key) -> Self:
        """Takes no time."""
        for key in keys:
            self.press(key).release(key)
        return self

    def hold(self, key: Key, ms: int = LONG_MS) -> Self:
        return self.press(key).wait(ms).release(key)

    def redraw(self) -> Self:
        """As the firmware may at any time, unasked."""
        self.gui.wants_draw = True
        return self.wait(0)

    def signal(self, number: int) -> bool:
        """Whether the app takes it. The callback runs on the loader's thread, and may do so even
        after the app's function has returned, until the loader has unloaded the app."""
        function, context = self.kernel.signal_callback
        if not function:
            return False
        require(not self.kernel.heap.is_freed(context), "a signal's context has been freed")
        outcome = self.machine.start("loader", function, number, 0, context).resume(0)
        if isinstance(outcome, Call):
            raise Crash(f"the signal callback calls {outcome.name}")
        return bool(outcome & 0xFF)  # the rest of a bool's register may hold anything

    def wait(self, ms: int) -> Self:
        kernel = self.kernel
        end = kernel.now + ms
        while True:
            self.gui.receive(self._buttons.events_at(kernel.now))
            self._run_until_idle()
            if kernel.now == end:
                return self
            threads = filter(None, (self._app, self.gui.thread))
            alarms = [thread.wake_at for thread in threads if thread.wake_at is not None]
            kernel.now = min([end, *alarms, *self._buttons.due_times()])

    def _run_until_idle(self) -> None:
        for _ in range(MOST_CALLS_AT_ONCE):
            self.gui.start_callback()
            if self.gui.thread and self._step(self.gui.thread):
                continue
            if self.has_quit or not self._step(self._app):
                return
        require(False, "the app never waits")

    def _step(self, thread: Thread) -> bool:
        """Answers the thread's call, and runs it to its next. False if it has to wait."""
        self.kernel.thread = thread
        try:
            result = self._answer(thread.role, thread.call) if thread.call else 0
        except Blocked:
            return False
        outcome = thread.context.resume(result)
        thread.call, thread.wake_at = outcome if isinstance(outcome, Call) else None, None
        if thread is self._app:
            self.gui.check_sharing(thread)
        if not isinstance(outcome, Call):
            self._end(thread, outcome)
        return True

    def _answer(self, role: str, call: Call) -> int:
        name, arguments = call
        if role != "app":
            require(name in ALLOWED_IN_CALLBACKS[role], f"the {role} callback calls {name}")
        if name in FREEING:
            self.gui.check_callbacks_are_safe()
        if name not in self._functions:
            owners = [service for service in self._services if hasattr(service, name)]
            require(owners, f"the simulator has no {name}")
            self._functions[name] = getattr(owners[0], name)
        function = self._functions[name]
        return function(*arguments[: function.__code__.co_argcount - 1]) or 0

    def _end(self, thread: Thread, result: int) -> None:
        require(not thread.held, f"the {thread.role} function returns with a mutex held")
        if thread is not self._app:
            self.gui.end_callback()
            return
        require(result == 0, f"the app returns {result}")
        self.kernel.heap.check_empty()
        self.has_quit = True

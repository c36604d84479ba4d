"""The GUI service: view ports, the canvas, and the thread that runs their callbacks."""

import struct
from collections import deque
from dataclasses import dataclass, field
from typing import NamedTuple

from PIL import Image, ImageChops

from simulator.buttons import Key, KeyEvent, Stroke
from simulator.kernel import FOREVER, Callback, Kernel, Thread
from simulator.machine import require

HORIZONTAL, HORIZONTAL_FLIP, VERTICAL, VERTICAL_FLIP = range(4)
FULLSCREEN = 4
PANEL_SIZE = (128, 64)
CANVAS = 8  # its handle
INPUT_EVENT = struct.Struct("<IBBxx")

# By orientation: what a button, named as in landscape, is delivered as.
TURNED_KEYS = {
    HORIZONTAL: {},
    HORIZONTAL_FLIP: {Key.UP: Key.DOWN, Key.DOWN: Key.UP, Key.RIGHT: Key.LEFT, Key.LEFT: Key.RIGHT},
    VERTICAL: {Key.UP: Key.RIGHT, Key.DOWN: Key.LEFT, Key.RIGHT: Key.DOWN, Key.LEFT: Key.UP},
    VERTICAL_FLIP: {Key.UP: Key.LEFT, Key.DOWN: Key.RIGHT, Key.RIGHT: Key.UP, Key.LEFT: Key.DOWN},
}
# By orientation: the degrees by which the canvas lies anticlockwise on the panel.
ANGLES = {HORIZONTAL: 0, HORIZONTAL_FLIP: 180, VERTICAL: 90, VERTICAL_FLIP: 270}


class Blit(NamedTuple):
    at: tuple[int, int]
    size: tuple[int, int]
    address: int
    bits: bytes
    ink_only: bool


@dataclass
class ViewPort:
    orientation: int = HORIZONTAL
    callbacks: dict[str, Callback] = field(default_factory=dict)


class Gui:
    def __init__(self, kernel: Kernel) -> None:
        self._kernel = kernel
        self._heap = kernel.heap
        self._shown: ViewPort | None = None
        self._events: deque[KeyEvent] = deque()
        self._keys_down: set[Key] = set()
        self._event_at = kernel.machine.reserve(INPUT_EVENT.size)
        self._blits: list[Blit] = []
        self._angle = 0
        self._bitmap_mode = False
        self._shared: list[bytes] = []  # what the blitted memory held when last looked at
        self.thread: Thread | None = None  # while a callback is running
        self.wants_draw = False
        self.draws = 0
        self.plotted = 0  # pixels, in the last draw; the firmware plots them one by one

    def panel(self) -> Image.Image:
        """The last picture drawn, in landscape."""
        canvas = Image.new("1", PANEL_SIZE[::-1] if self._angle % 180 else PANEL_SIZE, 1)
        for blit in self._blits:
            ink = Image.frombytes("1", blit.size, blit.bits, "raw", "1;R")
            canvas.paste(ImageChops.invert(ink), blit.at, ink if blit.ink_only else None)
        return canvas.rotate(self._angle, expand=True)

    def receive(self, events: list[KeyEvent]) -> None:
        """A key that went down before the view port appeared is not delivered."""
        for event in events:
            if event.stroke == Stroke.PRESS and self._shown:
                self._keys_down.add(event.key)
            if event.key in self._keys_down:
                self._events.append(event)
            if event.stroke == Stroke.RELEASE:
                self._keys_down.discard(event.key)

    def start_callback(self) -> None:
        """If one is due and none is running. Input goes before drawing."""
        port = self._shown
        if self.thread or not port:
            return
        if self._events:
            sequence, key, stroke = self._events.popleft()
            key = TURNED_KEYS[port.orientation].get(key, key)
            self._kernel.machine.write(self._event_at, INPUT_EVENT.pack(sequence << 2, key, stroke))
            self._start(port, "input", self._event_at)
        elif self.wants_draw:
            self.wants_draw = False
            self.draws += 1
            self.plotted = 0
            self._blits, self._shared, self._angle = [], [], ANGLES[port.orientation]
            self._start(port, "draw", CANVAS)

    def end_callback(self) -> None:
        require(not self._bitmap_mode, "bitmap mode is left on, for whatever draws next")
        self._kernel.machine.write(self._event_at, b"\xff" * INPUT_EVENT.size)
        self.thread = None

    def check_sharing(self, app: Thread) -> None:
        """After the app's thread has run: a draw might have come at any point of that."""
        if self._shown:
            now = [self._kernel.machine.read(b.address, len(b.bits)) for b in self._blits]
            require(app.held or now == self._shared, "the picture is changed without its mutex")
            self._shared = now

    def _start(self, port: ViewPort, role: str, subject: int) -> None:
        if callback := port.callbacks.get(role):
            machine = self._kernel.machine
            self.thread = Thread(role, machine.start("gui", callback[0], subject, callback[1]))

    def _port(self, handle: int) -> ViewPort:
        """Waits for the lock that callbacks run under."""
        require(not self._kernel.thread.held, "the GUI is called with a mutex held")
        self._kernel.wait(not self.thread, FOREVER)
        return self._heap.get(handle, ViewPort)

    def view_port_alloc(self) -> int:
        return self._heap.adopt(ViewPort())

    def view_port_free(self, handle: int) -> None:
        require(self._port(handle) is not self._shown, "a view port is freed while it is added")
        self._heap.release(handle, ViewPort)

    def view_port_draw_callback_set(self, handle: int, function: int, context: int) -> None:
        self._port(handle).callbacks["draw"] = Callback(function, context)

    def view_port_input_callback_set(self, handle: int, function: int, context: int) -> None:
        self._port(handle).callbacks["input"] = Callback(function, context)

    def view_port_set_orientation(self, handle: int, orientation: int) -> None:
        self._port(handle).orientation = orientation

    def view_port_update(self, handle: int) -> None:
        self.wants_draw |= self._port(handle) is self._shown

    def gui_add_view_port(self, gui: int, handle: int, layer: int) -> None:
        self._kernel.require_record(gui, "gui")
        port = self._port(handle)
        require(not self._shown, "a second view port is added")
        require(layer == FULLSCREEN or port.orientation < VERTICAL, "vertical needs Fullscreen")
        self._shown, self.wants_draw = port, True

    def gui_remove_view_port(self, gui: int, handle: int) -> None:
        self._kernel.require_record(gui, "gui")
        require(self._port(handle) is self._shown, "a view port is removed that is not added")
        self._shown = None

    def _require_canvas(self, canvas: int) -> None:
        drawing = self._kernel.thread.role == "draw"
        require(drawing and canvas == CANVAS, "drawing outside the draw callback")

    def canvas_set_bitmap_mode(self, canvas: int, alpha: int) -> None:
        self._require_canvas(canvas)
        self._bitmap_mode = bool(alpha)

    def canvas_draw_xbm(self, canvas: int, x: int, y: int, w: int, h: int, address: int) -> None:
        self._require_canvas(canvas)
        require(self._kernel.thread.held, "the picture is drawn without its mutex")
        require(not self._heap.is_freed(address), "freed memory is drawn")
        bits = self._kernel.machine.read(address, (w + 7) // 8 * h)
        self._blits.append(Blit((_signed(x), _signed(y)), (w, h), address, bits, self._bitmap_mode))
        self.plotted += int.from_bytes(bits).bit_count() if self._bitmap_mode else w * h
        self._shared.append(bits)

    def check_callbacks_are_safe(self) -> None:
        """A draw may come unasked at any moment, so nothing may be freed under a view port."""
        require(not self._shown, "something is freed while callbacks can still run")


def _signed(word: int) -> int:
    return (word + 2**31) % 2**32 - 2**31

"""Takes pictures of one open app: its pixels, and the probe's log of how they were drawn."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, cached_property
from mmap import mmap
from typing import Any

from goldframe.config.model import Config, Screen, State
from goldframe.devices.interface import Misuse, Substitutions
from goldframe.devices.library.app import App
from goldframe.probe.log import Picture, copy_picture

_UNPAINTED = b"\xa5"  # not blank, or a render that forgot to clear the screen would pass
_GUARD = _UNPAINTED * 256  # on each side of the framebuffer


class LibraryCapture:
    cycles = 0

    def __init__(self, config: Config, app: App, is_watched: bool) -> None:
        self._app, self._is_watched = app, is_watched
        self._has_screen = bool(config.screen.is_named or config.c.hooks)
        self._screen = config.screen
        self._state = config.state
        self._substitutions: Substitutions | None = None
        self.log: Any = None

    def substitute(self, substitutions: Substitutions) -> None:
        self._substitutions = substitutions
        self._app.lib.gf_host_set_swaps(*substitutions)

    def see_through(self, fills: list[int]) -> None:
        for fill in fills:
            self._app.lib.gf_host_see_through(fill)

    def draw_state(self) -> None:
        """The app's state, through its render function."""
        with self._guarding():
            self.log = self._app.lib.gf_host_render(self._renderer, self._app.ffi.NULL, 0, 1)
        if self._substitutions:
            self.substitute(self._substitutions)

    def judge(self, framebuffer: object) -> None:
        """What the scene drew by itself."""
        if framebuffer is None:
            pixels = self._own_screen()
        else:
            pixels = self._app.ffi.from_buffer("uint8_t[]", self._bytes_of(framebuffer))
        self.log = self._app.lib.gf_host_judge(pixels, self._app.lang_index)

    def take_screen(self) -> None:
        if self._state:
            self.draw_state()
        else:
            self.judge(None)

    def hooks_reached(self) -> frozenset[int]:
        if not self._is_watched:
            return frozenset()
        addresses = self._app.ffi.new("int32_t **")
        count = self._app.lib.gf_host_hooks_reached(addresses)
        return frozenset(addresses[0][0:count] if count else ())

    def branches(self, blocks: mmap, first: int) -> bytes:
        ffi, lib = self._app.ffi, self._app.lib
        taken = _room_for_branches(ffi, lib.GF_MAX_BRANCHES)
        count = lib.gf_host_branches(ffi.from_buffer(blocks), first, len(blocks), taken)
        return bytes(ffi.buffer(taken, 8 * count))

    def picture(self) -> Picture:
        return copy_picture(self._app.ffi, self.log, self._screen.size)

    @property
    def sheer_fill(self) -> int:
        return int(self.log.sheer_fill)

    def with_owners(self, picture: Picture) -> Picture:
        runs = _room_for_runs(self._app.ffi, self._screen)
        return picture._replace(runs=self._app.ffi.buffer(runs, 2 * self._write_owners(runs))[:])

    def _write_owners(self, runs: Any) -> Any:
        return self._app.lib.gf_host_owners(runs)

    @contextmanager
    def redrawing(self) -> Iterator[tuple[Any, Any]]:
        with self._guarding():
            yield self._app.lib.gf_host_render, self._renderer

    @contextmanager
    def _guarding(self) -> Iterator[None]:
        """Round calls of the render function."""
        name, before = self._names.render, self.state_bytes()
        yield
        if not (self._memory.startswith(_GUARD) and self._memory.endswith(_GUARD)):
            raise Misuse(f"{name}() wrote outside the framebuffer")
        if self.state_bytes() != before:
            raise Misuse(f"{name}() changed the state")

    def state_bytes(self) -> bytes:
        return bytes(self._app.ffi.buffer(self._app.state))

    @property
    def _names(self) -> State:
        assert self._state
        return self._state

    def _own_screen(self) -> Any:
        """NULL is the screen that a ready hook keeps."""
        if not self._has_screen:
            lacks = "the config has no [state] to render, and no screen.buffer to show"
            raise Misuse(f"the scene gave no framebuffer, and {lacks}")
        pixels = self._app.lib.gf_host_watched()
        if self._screen.buffer and not pixels:
            raise Misuse(f"screen.buffer is {self._screen.buffer.text!r}, which is still NULL")
        return pixels

    @cached_property
    def _memory(self) -> bytearray:
        return bytearray(_GUARD + bytes(self._screen.buffer_bytes) + _GUARD)

    @cached_property
    def _renderer(self) -> Any:
        app, ffi = self._app, self._app.ffi
        renderer = ffi.new("GfRenderer *")
        render = getattr(app.lib, self._names.render)
        renderer.render = ffi.cast(ffi.typeof(renderer.render), render)
        renderer.state, renderer.language = app.state, app.lang_index
        renderer.framebuffer = ffi.from_buffer("uint8_t[]", self._memory) + len(_GUARD)
        if self._screen.buffer:
            renderer.framebuffer = self._own_screen()
        renderer.bytes, renderer.unpainted = self._screen.buffer_bytes, _UNPAINTED[0]
        return renderer

    def _bytes_of(self, framebuffer: Any) -> bytes:
        ffi, size = self._app.ffi, self._screen.buffer_bytes
        try:
            if not isinstance(framebuffer, ffi.CData):
                data = memoryview(framebuffer).tobytes()
            elif ffi.typeof(framebuffer).kind != "pointer":
                data = bytes(ffi.buffer(framebuffer))
            elif framebuffer:
                data = bytes(ffi.buffer(framebuffer, size))
            else:
                raise Misuse("the scene gave a NULL framebuffer")
        except TypeError:
            raise Misuse(f"the scene gave {framebuffer!r:.60}, which is no framebuffer") from None
        if len(data) != size:
            (width, height), layout = self._screen.buffer_size, self._screen.layout
            wanted = f"{width}x{height} in the {layout} layout takes {size}"
            raise Misuse(f"the scene gave a framebuffer of {len(data)} bytes, but {wanted}")
        return data


@cache
def _room_for_branches(ffi: Any, most: int) -> Any:
    return ffi.new("uint64_t[]", most)


@cache
def _room_for_runs(ffi: Any, screen: Screen) -> Any:
    return ffi.new("uint16_t[]", 2 * screen.width * screen.height)

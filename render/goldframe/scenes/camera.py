"""Takes pictures of one open app: its pixels, and the probe's log of how they were drawn."""

from __future__ import annotations

from typing import Any

from goldframe.config.model import Config
from goldframe.probe.log import FAULT, SITE, TEXT, DrawLog, Picture
from goldframe.probe.trial import Trial
from goldframe.scenes.app import App

_UNPAINTED = b"\xa5"  # not blank, or a render that forgot to clear the screen would pass
_GUARD = _UNPAINTED * 256  # on each side of the framebuffer


class Misuse(Exception):
    """A scene or a render function broke the contract. The message says how."""


class Camera:
    def __init__(self, config: Config, app: App) -> None:
        self._app = app
        self._screen = config.screen
        self._state = config.state
        self._swaps: object = None  # the probe keeps pointers into these
        self._overrides: object = None

    def arrange(self, trial: Trial) -> None:
        """Holds until the next call."""
        ffi, lib = self._app.ffi, self._app.lib
        if trial.overrides or self._overrides:
            forms = {key: ffi.new("char[]", text.encode() + b"\0") for key, text in trial.overrides}
            entries = ffi.new("GfOverride[]", [(self._app.lang_index, *e) for e in forms.items()])
            lib.gf_host_set_overrides(entries, len(entries))
            self._overrides = forms and (forms, entries)
        self._swaps = ffi.from_buffer("GfSwap[]", trial.packed_swaps()) if trial.swaps else ffi.NULL
        lib.gf_host_set_swaps(self._swaps, len(trial.swaps))

    def render(self) -> Picture:
        """The app's state, through its render function."""
        app, guard = self._app, len(_GUARD)
        if self._state is None:
            raise Misuse("the scene gave no framebuffer, and the config has no [state] to render")
        memory = bytearray(_GUARD + _UNPAINTED * self._screen.buffer_bytes + _GUARD)
        guarded = app.ffi.from_buffer("uint8_t[]", memory)
        before = self.state_bytes()
        app.lib.gf_host_begin()
        getattr(app.lib, self._state.render)(app.state, guarded + guard)
        if not (memory.startswith(_GUARD) and memory.endswith(_GUARD)):
            raise Misuse(f"{self._state.render}() wrote outside the framebuffer")
        if self.state_bytes() != before:
            raise Misuse(f"{self._state.render}() changed the state")
        return self._judge(guarded + guard)

    def copy(self, framebuffer: object) -> Picture:
        """What the scene drew by itself."""
        return self._judge(self._app.ffi.from_buffer("uint8_t[]", self._bytes_of(framebuffer)))

    def state_bytes(self) -> bytes:
        return bytes(self._app.ffi.buffer(self._app.state))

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
            width, height, layout, _ = self._screen
            wanted = f"{width}x{height} in the {layout} layout takes {size}"
            raise Misuse(f"the scene gave a framebuffer of {len(data)} bytes, but {wanted}")
        return data

    def _judge(self, pixels: Any) -> Picture:
        app, screen, buffer = self._app, self._screen, self._app.ffi.buffer
        out = app.lib.gf_host_judge(pixels, app.lang_index)
        log = DrawLog(
            buffer(out.sites, out.site_count * SITE.size)[:],
            buffer(out.texts, out.text_count * TEXT.size)[:],
            buffer(out.faults, out.fault_count * FAULT.size)[:],
            buffer(out.chars, out.char_count)[:],
        )
        rows = buffer(out.rows, screen.stride * screen.height)[:]
        return Picture(rows, log, buffer(out.owners, 2 * screen.width * screen.height)[:])

"""The scenes that draw through test-only C, and so leave no state to render.

Each is run again here with its call of specimen_draw recorded, and the call is repeated on the
Cortex-M4. The drawing code is the app's own object files. The fonts are whole, since a specimen
shows glyphs that no string uses and that the app therefore does not carry.
"""

import struct
import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

import goldframe
from cortex import FAP, ROOT
from cortex.emulator import Emulator
from cortex.image import place
from cortex.toolchain import Fap, compile_all, link
from goldframe.codegen.cache import load_tables
from goldframe.config.model import Config
from goldframe.model.frame_id import FrameId
from goldframe.scenes.define import Definition, defined

FONTS = "generated/gf_fonts.c"
TEXT_BYTES = 4096


class _Recorder:
    """Stands in for the app's `lib`."""

    def __init__(self, lib: Any) -> None:
        self._lib = lib
        self.calls: list[tuple[Any, ...]] = []

    def __getattr__(self, name: str) -> Any:
        return getattr(self._lib, name)

    def specimen_draw(self, _pixels: Any, *arguments: Any) -> None:
        self.calls.append(arguments)


@cache
def _scenes_in(module: str) -> dict[str, Definition]:
    import_module(module)
    return {scene.name: scene for scene in defined if scene.function.__module__ == module}


class Specimens:
    def __init__(self, config: Config, fap: Fap, folder: Path) -> None:
        folder.mkdir()
        for name, text in load_tables(config).host.items():
            (folder / name).write_text(text, encoding="utf-8")
        sources = [folder / Path(FONTS).name, ROOT / config.scenes.folder / "specimen.c"]
        objects = compile_all(sources, FAP, "release", folder / "objects")
        objects += [path for source, path in fap.objects.items() if source != FONTS]
        elf = link(objects, "specimen_draw", folder / "specimen.elf")
        # The host's fonts report glyphs to the probe if there is one, and here there is none.
        self._emulator = Emulator(place(elf, left_null=("gf_host_glyph",)))
        sys.path.append(str(config.root))  # the scenes are imported by their folder's path
        self._package = config.scenes.folder.replace("/", ".")
        module, _, name = str(config.scenes.driver).rpartition(".")
        self._driver = getattr(import_module(f"{self._package}.{module}"), name)
        self._apps: dict[str, goldframe.App] = {}
        self._text_at = self._emulator.reserve(TEXT_BYTES)
        self._frame_bytes = config.screen.buffer_bytes
        self._pixels_at = self._emulator.reserve(self._frame_bytes)

    def render(self, frame: FrameId) -> bytes:
        text, width, height, style = self._record(frame)
        # A struct that is passed by value goes word by word.
        words = struct.unpack(f"<{(len(style) + 3) // 4}I", style + bytes(-len(style) % 4))
        self._emulator.write(self._text_at, text + b"\0")
        self._emulator.write(self._pixels_at, b"\x5a" * self._frame_bytes)
        self._emulator.call("specimen_draw", self._pixels_at, self._text_at, width, height, *words)
        return self._emulator.read(self._pixels_at, self._frame_bytes)

    def _record(self, frame: FrameId) -> tuple[bytes, int, int, bytes]:
        if frame.lang not in self._apps:
            self._apps[frame.lang] = goldframe.load(ROOT, lang=frame.lang)
        app = self._apps[frame.lang]
        definition = _scenes_in(f"{self._package}.{frame.screen}")[frame.state]
        driver = self._driver(app)
        driver.lib = recorder = _Recorder(app.lib)
        definition.function(driver, *definition.arguments)
        if len(recorder.calls) != 1:
            raise goldframe.CannotRun(f"{frame} has no state, and is not one call of specimen_draw")
        text, width, height, style = recorder.calls[0]
        return text, width, height, bytes(app.ffi.buffer(app.ffi.addressof(style)))

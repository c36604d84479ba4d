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
from cortex.calls import Calls
from goldframe.codegen.cache import load_tables
from goldframe.config.model import Config
from goldframe.model.frame_id import FrameId
from goldframe.scenes.define import Definition, defined
from miniature.build import Fap, compile_app, link_app
from miniature.manifest import read_manifest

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
    def __init__(self, config: Config, fap: Fap, folder: Path, cache: Path) -> None:
        folder.mkdir()
        for name, text in load_tables(config).host.items():
            (folder / name).write_text(text, encoding="utf-8")
        sources = [folder / Path(FONTS).name, ROOT / config.scenes.folder / "specimen.c"]
        objects = compile_app(FAP, [*sources, Path(__file__).with_name("no_probe.c")], cache)
        objects |= {source: path for source, path in fap.objects.items() if source != FONTS}
        manifest = read_manifest(FAP) | {"appid": "specimen", "entry_point": "specimen_draw"}
        self._device = Calls(link_app(objects, manifest, folder), cache)
        sys.path.append(str(config.root))  # the scenes are imported by their folder's path
        self._package = config.scenes.folder.replace("/", ".")
        module, _, name = str(config.scenes.driver).rpartition(".")
        self._driver = getattr(import_module(f"{self._package}.{module}"), name)
        self._apps: dict[str, goldframe.App] = {}
        self._text_at = self._device.reserve(TEXT_BYTES)
        self._frame_bytes = config.screen.buffer_bytes
        self._pixels_at = self._device.reserve(self._frame_bytes)

    def render(self, frame: FrameId) -> bytes:
        text, width, height, style = self._record(frame)
        # A struct that is passed by value goes word by word.
        words = struct.unpack(f"<{(len(style) + 3) // 4}I", style + bytes(-len(style) % 4))
        self._device.write(self._text_at, text + b"\0")
        self._device.write(self._pixels_at, b"\x5a" * self._frame_bytes)
        self._device.call("specimen_draw", self._pixels_at, self._text_at, width, height, *words)
        return self._device.read(self._pixels_at, self._frame_bytes)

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

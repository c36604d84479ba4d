"""What a suite's goldframe.toml says. Paths are relative to `root`, with forward slashes."""

from __future__ import annotations

import os
from collections.abc import Collection
from pathlib import Path
from typing import Any, NamedTuple

from goldframe.model.errors import CannotRun
from goldframe.model.files import work_folder
from goldframe.model.layouts import LAYOUTS

FILE_NAME = "goldframe.toml"
KNOWN_FILE = "known-faults.json"
LOWEST_ADDRESS = 0x10000  # Linux's usual vm.mmap_min_addr
CONTROLLER_COLUMNS = {"ssd1306": 128, "sh1106": 132}  # in the order of controller_picture.h
MAX_BUDGET = 3600
MAX_STEP_MS = 24 * 3600 * 1000


class BufferName(NamedTuple):
    """screen.buffer, as it is written and in its parts."""

    text: str
    line: int | None
    file: str | None
    variable: str
    steps: tuple[str | int, ...]  # members and elements
    offset: int | None


class Screen(NamedTuple):
    """The width and height are the frame's, as the user sees it."""

    width: int
    height: int
    layout: str
    inverted: bool
    buffer: BufferName | None = None
    rotate: int = 0
    flip: str | None = None
    controller: str | None = None
    first_column: int = 0  # of the controller's, at the left edge of the panel
    turns: bool = False  # the app chooses which way up each frame is, so it may be on its side

    @property
    def is_named(self) -> bool:
        """Whether it says where the pixels are, so that a scene need not return them."""
        return bool(self.buffer or self.controller)

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    @property
    def sizes(self) -> tuple[tuple[int, int], ...]:
        """Those that a frame may have."""
        return (self.size, self.size[::-1]) if self.turns else (self.size,)

    @property
    def buffer_size(self) -> tuple[int, int]:
        return (self.height, self.width) if self.rotate % 180 else self.size

    @property
    def buffer_bytes(self) -> int:
        return LAYOUTS[self.layout].buffer_bytes(*self.buffer_size)


class Sources(NamedTuple):
    files: tuple[str, ...]
    include: tuple[str, ...]
    headers: tuple[str, ...]
    cdef: str | None
    defines: tuple[str, ...]
    flags: tuple[str, ...]
    utf8: bool = True  # the app's texts are meant to be UTF-8
    c_flags: tuple[str, ...] = ()
    cxx_flags: tuple[str, ...] = ()
    hooks: tuple[str, ...] = ()  # ready ones
    library: tuple[str, ...] | None = None  # the graphics library's files, if the config says
    stubs: tuple[str, ...] = ()


class Region(NamedTuple):
    """Memory at a fixed address. It begins with `data`, and the rest is `fill`."""

    start: int
    size: int
    fill: int
    file: str | None
    data: bytes
    line: int | None

    @property
    def end(self) -> int:
        return self.start + self.size

    @property
    def pages(self) -> tuple[int, int]:
        """Its start and end, rounded outwards."""
        page = os.sysconf("SC_PAGESIZE")
        return self.start - self.start % page, self.end + -self.end % page


class State(NamedTuple):
    """C names. With `key` the app can be played: it is given a key's place in `keys`."""

    type: str
    start: str
    render: str
    key: str | None
    tick: str | None
    keys: tuple[str, ...]
    tick_ms: int

    @property
    def functions(self) -> dict[str, str]:
        named = {"start": self.start, "render": self.render, "key": self.key, "tick": self.tick}
        return {setting: name for setting, name in named.items() if name}


class Pin(NamedTuple):
    number: int
    level: str | int  # while its key is down: "low", "high", or what analogRead() gives


class Key(NamedTuple):
    name: str
    pin: Pin | None = None  # in a sketch


class Timer(NamedTuple):
    handler: str
    period_us: int
    line: int | None


class Sketch(NamedTuple):
    board: str | None
    spi_pins: tuple[int, ...]  # the display's dc, cs, clock and data, or -1
    left_out: tuple[str, ...]  # files of the sketch or its libraries
    library_files: tuple[str, ...]
    library_include: tuple[str, ...]
    library_folders: tuple[str, ...]  # those, and all that have the libraries' code


class FlipperSettings(NamedTuple):
    app: str
    app_line: int | None
    firmware: str | None
    firmware_line: int | None
    card: str | None
    hang_ms: int


class Firmware(NamedTuple):
    """[device]: an app with its own main loop."""

    main: str
    line: int | None
    keys: tuple[Key, ...]
    timers: tuple[Timer, ...]
    start_ms: int  # 0: until it shows something
    press_ms: int
    release_ms: int
    hold_ms: int
    sketch: Sketch | None  # with platform = "arduino"
    flipper: FlipperSettings | None = None


class Scenes(NamedTuple):
    folder: str
    driver: str | None
    timeout: float


class Range(NamedTuple):
    min: int
    max: int
    plus: bool
    line: int | None


class Family(NamedTuple):
    pattern: str
    line: int | None


class Strings(NamedTuple):
    template: str
    source_language: str
    drafts: tuple[str, ...]
    families: tuple[Family, ...]
    placeholders: dict[str, Range | Family]
    numbers: dict[str, Range]
    pack: bool = False  # the device's tables, at the price of a buffer for every string


class CatalogFile(NamedTuple):
    name: str
    lang: str
    domain: str  # its name without the language, which tells a language's files apart


class CatalogSettings(NamedTuple):
    """[catalog]: the app's own translation files."""

    languages: tuple[str, ...]
    files: tuple[CatalogFile, ...]
    unused: tuple[str, ...]  # those that are in none of the languages
    is_gettext: bool
    command: str | None
    command_line: int | None
    timeout: float
    ignore: tuple[str, ...]
    allow: tuple[str, ...]


class Font(NamedTuple):
    name: str
    file: str
    fold: bool
    keep: str


class Exemption(NamedTuple):
    file: str
    lines: range | None
    text: str | None  # a glob
    checks: tuple[str, ...]
    reason: str
    line: int | None  # in the config

    @property
    def at(self) -> str:
        return f"{self.file}:{self.lines.start}" if self.lines else self.file

    def covers(self, file: str, line: int) -> bool:
        return os.path.normpath(file) == self.file and (self.lines is None or line in self.lines)


class Variant(NamedTuple):
    """[variants.NAME], with what it does not override filled in."""

    name: str
    line: int | None
    screen: Screen
    c: Sources
    device: Firmware | None


class Config(NamedTuple):
    """With variants, `screen`, `c` and `device` are those of `variant`, at first the first."""

    root: Path
    screen: Screen
    c: Sources
    state: State | None
    scenes: Scenes
    goldens: str
    tables: str | None
    strings: Strings | None
    fonts: tuple[Font, ...]
    player: str | None  # for explore
    covered: tuple[str, ...]  # files that coverage takes in, though they make no probed call
    languages: tuple[str, ...]  # of an app with string tables of its own
    memory: tuple[Region, ...]
    exemptions: tuple[Exemption, ...]
    budget: float  # seconds, for finding which edits changed which frames
    device: Firmware | None = None
    catalog: CatalogSettings | None = None
    variants: tuple[Variant, ...] = ()
    variant: str = ""
    has_run_command: bool = False  # catalog.command, just now, so that the next build need not

    @property
    def variant_names(self) -> tuple[str, ...]:
        return tuple(each.name for each in self.variants)

    def for_variant(self, name: str | None) -> Config:
        """Without a name, it stays as it is."""
        return self.for_variants([name])[0] if name else self

    def for_variants(self, names: Collection[str] = ()) -> list[Config]:
        """One for each of those, or of all. A suite without variants has one, which is itself."""
        for name in names:
            if name not in self.variant_names:
                there = f"there are {', '.join(self.variant_names)}"
                cause = there if self.variants else f"{FILE_NAME} has no [variants]"
                raise CannotRun(f"no variant {name!r}; {cause}")
        return [
            self._replace(variant=each.name, screen=each.screen, c=each.c, device=each.device)
            for each in self.variants
            if not names or each.name in names
        ] or [self]

    @property
    def all_sources(self) -> Sources:
        """`c`, with the files, folders and ready hooks of every variant."""
        every = [self.c, *(each.c for each in self.variants)]
        joined: dict[str, Any] = {
            key: tuple(dict.fromkeys(name for c in every for name in getattr(c, key)))
            for key in ("files", "include", "headers", "hooks")
        }
        return self.c._replace(**joined)

    @property
    def work(self) -> Path:
        """The only folder that a check writes to."""
        return work_folder(self.root)

    @property
    def flipper(self) -> FlipperSettings | None:
        return self.device.flipper if self.device else None

    @property
    def has_gettext(self) -> bool:
        return bool(self.catalog and self.catalog.is_gettext)

    def name_of(self, path: Path) -> str:
        """What messages call a file: relative to the root, if it lies inside."""
        return os.path.relpath(path, self.root) if path.is_relative_to(self.root) else str(path)

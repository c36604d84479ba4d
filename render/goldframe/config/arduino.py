"""Reads what [device] says of an Arduino sketch: its board, its libraries and its keys' pins."""

from __future__ import annotations

import glob
import os
import re
from pathlib import Path
from typing import NamedTuple

from goldframe.config.model import Pin, Sketch, Sources
from goldframe.config.paths import existing_path, matching_files
from goldframe.config.section import Section

_MAX_PIN = 247  # see digitalPinToInterrupt()
_SPI_PINS = ("dc", "cs", "clock", "data")
_SOURCES = ("*.c", "*.cpp")


class Board(NamedTuple):
    first_analog: int
    ports: str  # the port and bit of each pin, by its number


_PLAIN = Board(14, "")
BOARDS = {
    "uno": Board(14, "D0 D1 D2 D3 D4 D5 D6 D7 B0 B1 B2 B3 B4 B5 C0 C1 C2 C3 C4 C5"),
    "leonardo": Board(
        18, "D2 D3 D1 D0 D4 C6 D7 E6 B4 B5 B6 B7 D6 C7 B3 B1 B2 B0 F7 F6 F5 F4 F1 F0"
    ),
}


def board_named(name: str | None) -> Board:
    return BOARDS[name] if name else _PLAIN


def read_sketch(root: Path, device: Section) -> Sketch:
    board = device.choice("board", tuple(BOARDS)) if "board" in device.values else None
    files, folders, inner = list[str](), list[str](), list[str]()
    for name in device.strings("libraries"):
        folder = existing_path(root, device, "libraries", os.path.expanduser(name))  # noqa: PTH111
        # The two layouts of Arduino's library specification.
        is_nested = (root / folder / "src").is_dir()
        top = os.path.normpath(f"{folder}/src") if is_nested else folder
        if not _files_in(root, top, ("*.h", "*.hpp")):
            raise device.error("libraries", f"names {name!r}, which has no library's header")
        own = [top] if is_nested else [top, *_files_in(root, top, ("utility",))]
        patterns = tuple(f"**/{each}" for each in _SOURCES) if is_nested else _SOURCES
        files += [file for each in own for file in _files_in(root, each, patterns)]
        folders += own
        inner += _files_in(root, top, ("**/",)) if is_nested else []
    spi_pins = _spi_pins(device.section("spi"), board)
    left_out = matching_files(root, device, "leave_out")
    return Sketch(board, spi_pins, left_out, tuple(files), tuple(folders), (*folders, *inner))


def with_sketch(root: Path, c: Section, sources: Sources, sketch: Sketch) -> Sources:
    """A tab brings the rest of its folder along, as it does in the Arduino IDE."""
    named = sources.files or _files_in(root, ".", ("*.ino",))
    homes = {os.path.dirname(name) or "." for name in named if name.endswith(".ino")}  # noqa: PTH120
    if len(homes) > 1:
        raise c.error("sources", f"has tabs of several sketches: {', '.join(sorted(homes))}")
    patterns = ("*.ino", *_SOURCES, *(f"src/**/{each}" for each in _SOURCES))
    beside = [file for home in homes for file in _files_in(root, home, patterns)]
    if not named:
        raise c.error("sources", 'must name the sketch, such as ["Blink/Blink.ino"]')
    files = dict.fromkeys([*named, *beside, *sketch.library_files])
    return sources._replace(
        files=tuple(name for name in files if name not in sketch.left_out),
        include=tuple(dict.fromkeys([*sources.include, *homes, *sketch.library_include])),
    )


def _files_in(root: Path, folder: str, patterns: tuple[str, ...]) -> list[str]:
    found = (
        os.path.normpath(f"{folder}/{name}")
        for pattern in patterns
        for name in glob.glob(pattern, root_dir=root / folder, recursive=True)  # noqa: PTH207
    )
    return sorted(found)


def read_pin(key: Section, board: str | None) -> Pin:
    level = key.allow("pin", "level").values.get("level", "low")
    if level not in ("low", "high") and not (type(level) is int and 0 <= level <= 0xFFFF):
        raise key.error("level", 'must be "low", "high", or the number that analogRead() gives')
    return Pin(_pin_number(key, "pin", board), level)


def _spi_pins(spi: Section, board: str | None) -> tuple[int, ...]:
    needed = {*spi.allow(*_SPI_PINS).values}
    needed |= {"dc"} if needed else set()
    needed |= {"clock", "data"} if needed & {"clock", "data"} else set()
    return tuple(_pin_number(spi, name, board) if name in needed else -1 for name in _SPI_PINS)


def _pin_number(section: Section, key: str, board: str | None) -> int:
    pin = section.values.get(key)
    if isinstance(pin, str) and (analog := re.fullmatch(r"A(1?\d)", pin)):
        return board_named(board).first_analog + int(analog[1])
    if type(pin) is not int or not 0 <= pin <= _MAX_PIN:
        raise section.error(key, f'must be a number from 0 to {_MAX_PIN}, or a name such as "A0"')
    return pin

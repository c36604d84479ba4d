"""Names the app's functions and lines on a dead worker's stack."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path

from goldframe.config.model import Config
from goldframe.debuginfo.elf_file import ElfFile, is_elf
from goldframe.model.files import WORK_FOLDER
from goldframe.model.findings import Place
from goldframe.model.symbols import short_name

# A copy's name has one more part.
_FRAME = re.compile(r"([0-9a-f]+) (\w+(?:\.watched)?)(?:\.\w+)?\.so")


def app_calls(config: Config, frames: Iterable[str]) -> Iterator[str]:
    """Innermost first. Code without lines is named only if there is no other."""
    unplaced: list[str] | None = []
    for frame in filter(None, map(_FRAME.fullmatch, frames)):
        library = _read(config.work / "build" / "cache" / f"{frame[2]}.so")
        for name, place in _calls_at(library, int(frame[1], 16)) if library else ():
            if place and _is_the_apps(config, place.file):
                unplaced = None
                yield f"{name}() at {place}"
            elif not place and unplaced is not None and not name.startswith(("gf_", "_", "std::")):
                unplaced.append(f"{name}()")
    yield from unplaced or ()


@lru_cache(maxsize=4)
def _read(path: Path) -> ElfFile | None:
    data = path.read_bytes() if path.is_file() else b""
    return ElfFile(data) if is_elf(data) else None


@lru_cache(maxsize=256)  # scenes mostly crash at the same few places
def _calls_at(library: ElfFile, address: int) -> list[tuple[str, Place | None]]:
    """With the least of debug information, only a function's symbol has its class."""
    symbol, unit = library.symbol_at(address), library.unit_at(address)
    if not symbol:
        return []
    inlined = unit.inlined_at(address) if unit else []
    names = [*(name for name, _ in inlined), symbol.name.partition(".")[0]]
    places = [library.place_at(address), *(call for _, call in inlined)]
    return list(zip(map(short_name, names), places, strict=True))


def _is_the_apps(config: Config, file: str) -> bool:
    """Not the system's, the compiler's or goldframe's."""
    path = Path(file)
    is_foreign = path.is_absolute() or not {WORK_FOLDER, "ziglang"}.isdisjoint(path.parts)
    return file in config.c.files or (not is_foreign and (config.root / path).is_file())

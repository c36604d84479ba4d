"""The config's [[memory]] tables."""

from __future__ import annotations

from pathlib import Path

from goldframe.config.model import LOWEST_ADDRESS, Region
from goldframe.config.paths import existing_path
from goldframe.config.section import Section
from goldframe.model.files import read_input

_END_OF_ADDRESSES = 1 << 32
_MOST_FILLED_MIB = 64  # it is written anew for each scene


def read_memory(root: Path, top: Section) -> tuple[Region, ...]:
    return tuple(_region(root, table) for table in top.sections("memory"))


def _region(root: Path, table: Section) -> Region:
    table.allow("start", "size", "fill", "file")
    start, fill = table.get("start", int), table.get("fill", int, 0)
    if not LOWEST_ADDRESS <= start < _END_OF_ADDRESSES:
        why = "a PC keeps the addresses below that unmapped, to catch null pointers"
        cause = f"must be from {LOWEST_ADDRESS:#x} to {_END_OF_ADDRESSES - 1:#x}, not {start:#x}"
        raise table.error("start", f"{cause}; {why}" if start < LOWEST_ADDRESS else cause)
    if not 0 <= fill <= 0xFF:
        raise table.error("fill", f"must be one byte, from 0 to 0xff, not {fill:#x}")
    if file := table.optional("file", str):
        file = existing_path(root, table, "file", file)
    stored = (root / file).stat().st_size if file else 0
    size = table.get("size", int, stored or None)
    if not 0 < size <= _END_OF_ADDRESSES - start:
        cause = f"must be from 1 to {_END_OF_ADDRESSES - start:#x}, not {size:#x}"
        raise table.error("size", cause)
    if stored > size:
        raise table.error("file", f"has {stored:#x} bytes, but size is only {size:#x}")
    if (size if fill else stored) > _MOST_FILLED_MIB << 20:
        key = "fill" if fill else "file"
        raise table.error(key, f"can cover at most {_MOST_FILLED_MIB} MiB")
    data = read_input(root / file, file) if file else b""
    return Region(start, size, fill, file, data[:size], table.line("start"))

"""The device's tables as the project keeps them, for its firmware's build."""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path

from goldframe.codegen.tables import Tables
from goldframe.config.model import Config
from goldframe.model.errors import CannotRun
from goldframe.model.files import SpellingsOnDisk, has_text, write_if_changed
from goldframe.model.findings import Finding, Kind

_BANNERS = (b"Written by `goldframe generate`", b"goldframe's probe")


def stale_tables(config: Config, tables: Tables) -> Iterator[Finding]:
    for name, text in _device_files(config, tables).items():
        if not has_text(config.root / name, text):
            exists = (config.root / name).exists()
            cause = "is not what today's strings and fonts give" if exists else "is not generated"
            yield Finding(Kind.STALE, cause, file=name)


def refuse_stale_copies(config: Config, tables: Tables) -> None:
    """goldframe's builds shut such a copy out, but the firmware's build would include it."""
    folders = {*config.c.include, *map(os.path.dirname, config.c.files)}
    for folder in sorted(set(map(os.path.normpath, folders)) - {config.tables}):
        for name in sorted(tables.device.keys() & {"gf_strings.h", "gf_fonts.h"}):
            path = config.root / folder / name
            if path.exists() and not has_text(path, tables.device[name]):
                cause = f"is an outdated copy of {config.tables}/{name}; delete it"
                raise CannotRun.at(f"{folder}/{name}", None, cause)


def write_tables(config: Config, tables: Tables) -> list[str]:
    """Returns the names of the files that changed."""
    files = _device_files(config, tables)
    SpellingsOnDisk(config.root).claim(*files)
    return [name for name, text in files.items() if write_if_changed(config.root / name, text)]


def _device_files(config: Config, tables: Tables) -> dict[str, str]:
    if config.tables is None:
        return {}
    files = {f"{config.tables}/{name}": text for name, text in tables.device.items()}
    for name in files:
        if _is_someone_elses(config.root / name):
            cause = "was not written by goldframe, whose tables need the name"
            raise CannotRun.at(name, None, f"{cause}; rename it, or change tables.folder")
    return files


def _is_someone_elses(path: Path) -> bool:
    """The banner may stand anywhere, since a project may put its licence above it."""
    data = path.read_bytes() if path.is_file() else b""
    return bool(data.strip()) and not any(banner in data for banner in _BANNERS)

"""Tells when a file that a run depends on has been saved."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import watchfiles

from goldframe.config.inputs import CODE, header_folders, named_files
from goldframe.config.model import Config

_SUFFIXES = (*CODE, ".cdef", ".po", ".pot", ".bdf", ".toml", ".png", "boxes.txt")
_QUIET_MS = 15  # editors save in several steps


def saves(config: Config) -> Iterator[None]:
    """Yields once when it has begun to watch, and then after each save."""
    folders = _folders(config)

    def matters(_: watchfiles.Change, path: str) -> bool:
        inside = next(
            (Path(path).relative_to(f) for f in folders if Path(path).is_relative_to(f)), None
        )
        hidden = inside is None or any(part.startswith(".") for part in inside.parts)
        return not hidden and path.lower().endswith(_SUFFIXES)

    batches = watchfiles.watch(
        *folders,
        watch_filter=matters,
        step=_QUIET_MS,
        rust_timeout=10 * _QUIET_MS,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    next(batches)
    yield
    for _ in filter(None, batches):
        yield


def _folders(config: Config) -> list[Path]:
    """The suite's own, and those outside it that the config names."""
    beside = (file.parent for file in named_files(config))
    named = (*beside, *header_folders(config), config.root / config.scenes.folder)
    folders = {folder.resolve() for folder in named}
    return [f for f in folders if f.is_dir() and not folders.intersection(f.parents)]

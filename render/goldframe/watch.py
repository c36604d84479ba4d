"""Tells when a file that a run depends on has been saved."""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path

import watchfiles

from goldframe.config.model import Config

_SUFFIXES = (
    *(".c", ".h", ".inc", ".def", ".xbm", ".cdef", ".py"),
    *(".po", ".pot", ".bdf", ".toml", ".png", "boxes.txt"),
)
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
    files = [*config.c.files, *config.c.headers, *(font.file for font in config.fonts)]
    files += [config.strings.template] if config.strings else []
    named = [*map(os.path.dirname, files), *config.c.include, config.scenes.folder]
    folders = {config.root, *((config.root / name).resolve() for name in named)}
    return [f for f in folders if f.is_dir() and not folders.intersection(f.parents)]

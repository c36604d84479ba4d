"""A name for the present state of every file that the page is made from."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from goldframe.config.inputs import CODE, header_folders, named_files
from goldframe.config.model import Config
from goldframe.digests import digest_of, stamp_of


def version_of(config: Config) -> str:
    stamps = []
    for path in sorted(set(_inputs(config))):
        with suppress(OSError):  # one that is gone changes the version by its absence
            stamps.append(stamp_of(path))
    return digest_of(*stamps)


def _inputs(config: Config) -> Iterator[Path]:
    yield from named_files(config)
    if config.strings:
        yield from (config.root / config.strings.template).parent.glob("[!.]*.[pP][oO]")
    for folder in {*header_folders(config), config.root / config.scenes.folder}:
        yield from _code_under(folder)


def _code_under(top: Path) -> Iterator[Path]:
    for folder, children, files in os.walk(top):
        children[:] = [child for child in children if not child.startswith(".")]
        yield from (Path(folder, f) for f in files if f.endswith(CODE) and not f.startswith("."))

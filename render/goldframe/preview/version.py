"""A name for the present state of every file that the page is made from."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from goldframe.config.model import FILE_NAME, Config
from goldframe.digests import digest_of, stamp_of

_CODE = (".c", ".h", ".inc", ".py")


def version_of(config: Config) -> str:
    stamps = []
    for path in sorted(set(_inputs(config))):
        with suppress(OSError):  # one that is gone changes the version by its absence
            stamps.append(stamp_of(path))
    return digest_of(*stamps)


def _inputs(config: Config) -> Iterator[Path]:
    root, c = config.root, config.c
    fonts = (font.file for font in config.fonts)
    yield from (root / name for name in (FILE_NAME, *c.files, *c.headers, c.cdef, *fonts) if name)
    if config.strings:
        yield root / config.strings.template
        yield from (root / config.strings.template).parent.glob("[!.]*.[pP][oO]")
    beside_sources = (os.path.dirname(name) for name in c.files)  # noqa: PTH120
    for folder in {*c.include, *beside_sources, config.scenes.folder}:
        yield from _code_under(root / folder)


def _code_under(top: Path) -> Iterator[Path]:
    for folder, children, files in os.walk(top):
        children[:] = [child for child in children if not child.startswith(".")]
        yield from (Path(folder, f) for f in files if f.endswith(_CODE) and not f.startswith("."))

"""Where a suite's files lie, for what has to look through them or notice a save."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from goldframe.config.flipper import flipper_files
from goldframe.config.model import FILE_NAME, KNOWN_FILE, Config

INCLUDED = (
    ".h",
    ".hpp",
    ".hh",
    ".hxx",
    ".inc",
    ".def",
    ".xbm",
)  # what C files are known to #include
_TABLES = ("gf_strings.c", "gf_strings.h", "gf_fonts.c", "gf_fonts.h", "gf_probe.h")


def suite_files(config: Config) -> Iterator[str]:
    """Those that the config leads to, whether or not they exist. A build finds the rest."""
    c = config.all_sources
    yield from (FILE_NAME, KNOWN_FILE, *c.files, *c.headers)
    yield from filter(None, (each.c.cdef for each in config.for_variants()))
    for each in config.for_variants():
        yield from flipper_files(config.root, each.flipper) if each.flipper else ()
    yield from (region.file for region in config.memory if region.file)
    yield from (font.file for font in config.fonts)
    yield from _files_under(config, config.scenes.folder, ".py")
    if config.strings:
        yield config.strings.template
        translations = (config.root / config.strings.template).parent.glob("[!.]*.[pP][oO]")
        yield from map(config.name_of, translations)
    if config.catalog:
        yield from (file.name for file in config.catalog.files)
    if config.tables:  # a stale table is a finding, and so is a stale copy of one
        for folder in {config.tables, *c.include, *map(os.path.dirname, c.files)}:
            yield from (os.path.normpath(f"{folder or '.'}/{name}") for name in _TABLES)


def project_top(config: Config) -> Path:
    """The top of its repository, or else the folder that has all that the config names."""
    root = config.root.resolve()
    names = [*config.all_sources.files, *config.all_sources.include]
    if config.catalog:
        names += [file.name for file in config.catalog.files]
        names += re.findall(r"(?<![\w./])\.\./[\w./-]*", config.catalog.command or "")
    above = {os.path.normpath(root / name) for name in names if name.startswith("..")}
    top = Path(os.path.commonpath([root, *above]))
    return next((each for each in (top, *top.parents) if (each / ".git").exists()), top)


def golden_files(config: Config) -> Iterator[str]:
    return _files_under(config, config.goldens, ".png", "boxes.txt")


def header_folders(config: Config) -> set[Path]:
    """The compiler looks in the include folders, and beside the file that includes."""
    beside = ((config.root / name).parent for name in (*config.c.files, *config.c.headers))
    return {*beside, *(config.root / folder for folder in config.c.include)}


def _files_under(config: Config, folder: str, *ends: str) -> Iterator[str]:
    """Links to folders could form a loop, so none below a language's goldens is followed."""
    tops = (config.goldens, *(f"{config.goldens}/{name}" for name in config.variant_names))
    with suppress(OSError):
        for entry in list(os.scandir(config.root / folder)):
            if entry.name.startswith("."):
                continue
            if entry.is_dir(follow_symlinks=folder in tops):
                yield from _files_under(config, f"{folder}/{entry.name}", *ends)
            elif entry.name.lower().endswith(ends):
                yield f"{folder}/{entry.name}"

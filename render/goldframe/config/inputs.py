"""Where a suite's files lie, for what has to look through them or notice a save."""

from __future__ import annotations

from pathlib import Path

from goldframe.config.model import FILE_NAME, Config

INCLUDED = (".h", ".inc", ".def", ".xbm")  # what C files are known to #include
CODE = (".c", ".py", *INCLUDED)


def named_files(config: Config) -> list[Path]:
    c, fonts = config.c, (font.file for font in config.fonts)
    template = config.strings and config.strings.template
    names = (FILE_NAME, *c.files, *c.headers, c.cdef, template, *fonts)
    return [config.root / name for name in names if name]


def header_folders(config: Config) -> set[Path]:
    """The compiler looks in the include folders, and beside the file that includes."""
    beside = ((config.root / name).parent for name in (*config.c.files, *config.c.headers))
    return {*beside, *(config.root / folder for folder in config.c.include)}

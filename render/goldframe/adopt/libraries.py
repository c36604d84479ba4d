"""Finds a library's folder by one of its headers, in the places where libraries are kept."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from goldframe.adopt.project import Project

_SKETCHBOOKS = (
    "~/Arduino",
    "~/Documents/Arduino",
    "~/snap/arduino/current/Arduino",
    "~/sketchbook",
)
_IN_A_PROJECT = ("libraries", "lib", "libs", "../libraries", "../lib", ".pio/libdeps/*")


class Libraries:
    def __init__(self, project: Project, named: Sequence[Path | str]) -> None:
        """Each of `named` is a library, or a folder of libraries."""
        root = project.root
        sketchbooks = filter(None, (os.environ.get("ARDUINO_DIRECTORIES_USER"), *_SKETCHBOOKS))
        homes = [
            *(root / each for each in named),
            *(path for pattern in _IN_A_PROJECT for path in sorted(root.glob(pattern))),
            *(Path(os.path.expanduser(each), "libraries") for each in sketchbooks),  # noqa: PTH111
        ]
        # An example lies inside its library.
        above = [folder for folder in root.parents if (folder / "library.properties").is_file()]
        inside = (each for home in homes if home.is_dir() for each in sorted(home.iterdir()))
        self._project = project
        self._folders = [*(root / each for each in named), *above, *inside]

    def with_header(self, header: str) -> str | None:
        having = (
            folder
            for folder in self._folders
            if any(os.path.isfile(folder / inner / header) for inner in ("", "src"))  # noqa: PTH113
        )
        folder = next(having, None)
        return self._project.name_of(folder) if folder else None

    def files_of(self, folder: str) -> Iterable[str]:
        """As Arduino's library specification has them, without the examples."""
        if (self._project.root / folder / "src").is_dir():
            return self._project.under(f"{folder}/src")
        return self._project.beside(folder)

    def portable_name(self, folder: str) -> str:
        """One in the user's sketchbook is at the same place on a colleague's PC."""
        path, home = Path(os.path.normpath(self._project.root / folder)), Path.home()
        is_in_sketchbook = path.parent.name == "libraries" and path.is_relative_to(home)
        is_outside = is_in_sketchbook and folder.startswith("../")
        return f"~/{path.relative_to(home)}" if is_outside else folder

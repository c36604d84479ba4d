"""Where goldens are read from. Names are relative to the goldens' folder."""

from __future__ import annotations

import os
import re
from functools import cached_property
from typing import Protocol

from goldframe.config.model import Config
from goldframe.model.files import read_limited

_HIDDEN = re.compile(r"(^|/)(\.|__MACOSX/|@eaDir/)")


class Store(Protocol):
    @property
    def pictures(self) -> frozenset[str]: ...

    def read(self, name: str) -> bytes | None:
        """None if there is no such file. Raises OSError."""

    def name_of(self, name: str) -> str:
        """What messages call the file."""


def is_picture(name: str) -> bool:
    """Hidden files and folders belong to desktops and editors."""
    return name[-4:].lower() == ".png" and not _HIDDEN.search(name)


class Folder:
    """The working tree's goldens."""

    def __init__(self, config: Config) -> None:
        self.path = config.root / config.goldens
        self._name = config.goldens

    @cached_property
    def pictures(self) -> frozenset[str]:
        """Links to folders are not followed: what lies beyond is not ours to delete."""
        top = str(self.path)
        walk = ((folder[len(top) + 1 :], files) for folder, _, files in os.walk(top))
        names = (f"{folder}/{file}".lstrip("/") for folder, files in walk for file in files)
        return frozenset(filter(is_picture, names))

    @cached_property
    def _lowered(self) -> frozenset[str]:
        return frozenset(map(str.lower, self.pictures))

    def read(self, name: str) -> bytes | None:
        # Where file names ignore case, a golden of another spelling would open, here but not in CI.
        if name not in self.pictures and name.lower() in self._lowered:
            return None
        try:
            return read_limited(f"{self.path}/{name}")
        except (FileNotFoundError, NotADirectoryError):
            return None

    def name_of(self, name: str) -> str:
        return f"{self._name}/{name}"

"""A new header can be included in place of an old one, though no file that was read has changed.

So a header's hash takes in the other files that the same #include could find.
"""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

_HAS_INCLUDE = re.compile(rb"""__has_include(?:_next)?\s*\(\s*["<]([^">]+)""")


class Namesakes:
    def __init__(self, root: Path, include: Iterable[str], files: Iterable[str]) -> None:
        """The compiler looks in the include folders, and beside the file that includes."""
        self._root = root
        self._prefixes = ["" if folder == "." else f"{folder}/" for folder in include]
        self._having: dict[str, list[str]] = {}  # the folders that have an entry of each name
        self._folders = {*self._prefixes, *(name[: name.rfind("/") + 1] for name in files)}
        for folder in self._folders:
            with suppress(OSError):
                for entry in os.listdir(root / folder):  # noqa: PTH208
                    self._having.setdefault(entry, []).append(folder)

    def of(self, header: str) -> list[str]:
        header = os.path.normpath(header)
        spellings = [header.removeprefix(p) for p in self._prefixes if header.startswith(p)]
        return [path for path in self._found(spellings) if os.path.normpath(path) != header]

    def sought_in(self, text: bytes) -> list[str]:
        """What the file's __has_include finds, which the compiler does not list as read."""
        spellings = _HAS_INCLUDE.findall(text) if b"__has_include" in text else []
        return self._found(list(map(os.fsdecode, spellings)))

    def _found(self, spellings: list[str]) -> list[str]:
        paths = {
            folder + spelling
            for spelling in spellings
            for folder in (
                self._folders
                if spelling.startswith(".")
                else self._having.get(spelling.partition("/")[0], ())
            )
        }
        return sorted(path for path in paths if (self._root / path).exists())

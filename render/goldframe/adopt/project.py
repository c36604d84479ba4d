"""The files of a project, by their paths from its folder."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path, PurePath

from goldframe.model.errors import CannotRun

SOURCES = (".c", ".cpp", ".cc", ".cxx", ".ino")
HEADERS = (".h", ".hpp", ".hh", ".hxx", ".inc")
MOST_FILES = 100_000
_NOT_THE_PROJECTS = re.compile(r"\..*|node_modules|__pycache__|venv|CMakeFiles|goldframe-glue")
_COMMENT_OR_LITERAL = re.compile(
    r"""//(?:\\\n|[^\n])*|/\*.*?\*/|("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')""", re.S
)
_INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)[">]', re.M)
# A chip's own libraries and start-up code wait for hardware, so a stub serves better.
_HARDWARE = re.compile(
    r"(^|/)(cmsis\w*|\w*_hal_driver|\w*std_?periph\w*|\w*freertos\w*|rtos|libopencm3|tinyusb|bsp"
    r"|\w+[-_]sdk|sdk|esp-idf|usb_device\w*)/"
    r"|(^|/)(startup\w*|system_\w+\d\w*|syscalls|sysmem|\w+_it|\w+xx?_(hal|ll)\w*)\.\w+$",
    re.I,
)


class Project:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.files = list(self.under("."))
        self.text = cache(self._text)

    def under(self, folder: str) -> Iterator[str]:
        """Its sources and headers. The folder may lie outside the project."""
        return filter(self._is_code, self._walk(folder))

    def of_types(self, *suffixes: str) -> list[str]:
        return [name for name in self._walk(".") if name.endswith(suffixes) and name.isprintable()]

    def _walk(self, folder: str) -> Iterator[str]:
        count = 0
        for parent, folders, names in os.walk(self.root / folder):
            folders[:] = sorted(name for name in folders if not _NOT_THE_PROJECTS.fullmatch(name))
            if (count := count + len(names)) > MOST_FILES:
                cause = f"has over {MOST_FILES:,} files; name the folder of one firmware"
                raise CannotRun(f"{self.root / folder} {cause}")
            yield from (self.name_of(Path(parent, name)) for name in sorted(names))

    def beside(self, folder: str) -> list[str]:
        """Those in the folder itself."""
        files = (self.name_of(path) for path in sorted((self.root / folder).iterdir()))
        return list(filter(self._is_code, files))

    def _is_code(self, file: str) -> bool:
        is_named = file.endswith(SOURCES + HEADERS) and not PurePath(file).name.startswith(".")
        return is_named and file.isprintable() and self.has(file)

    def name_of(self, path: Path | str) -> str:
        """Relative even if it lies outside, so that the config holds in another checkout."""
        return os.path.relpath(self.root / path, self.root)

    def has(self, file: str) -> bool:
        return os.path.isfile(self.root / file)  # noqa: PTH113  (Path raises for a long name)

    def includes(self, file: str) -> list[str]:
        return _INCLUDE.findall(self.text(file))

    def _text(self, file: str) -> str:
        """Without its comments. Only ASCII matters here, so any encoding will do."""
        text = (self.root / file).read_text("latin-1").removeprefix("\xef\xbb\xbf")
        return _COMMENT_OR_LITERAL.sub(lambda m: m[1] or " " + "\n" * m[0].count("\n"), text)


def is_hardware(file: str) -> bool:
    return bool(_HARDWARE.search(file))


def folder_of(file: str) -> str:
    return str(PurePath(file).parent)


def nearest_first(files: Iterable[str], to: str) -> list[str]:
    def distance(file: str) -> tuple[int, str]:
        return os.path.relpath(file, folder_of(to)).count("/"), file

    return sorted(files, key=distance)

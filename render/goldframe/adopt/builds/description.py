"""What a build file says, less all that is meant for the device's compiler."""

from __future__ import annotations

import re
import shlex
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from goldframe.adopt.project import SOURCES, Project

_WITH_A_VALUE = re.compile(r"(-D|-I|-isystem|-iquote|-include)(.*)", re.S)
_KEPT = re.compile(r"-f((un)?signed-char|short-enums|ms-extensions|permissive|common|wrapv)")
_FOR_THE_TARGET = re.compile(r"-m[a-z].*|--?specs=.*|--target=.*")
_UNSIGNED_CHAR = re.compile(r"-mcpu=cortex.*|-mthumb|-march=(rv|arm).*|.*(arm-none|riscv).*")


@dataclass
class BuildDescription:
    origin: str | None = None  # the file that was read
    sources: list[str] = field(default_factory=list)  # empty if it does not say
    include: list[str] = field(default_factory=list)
    defines: dict[str, str] = field(default_factory=dict)  # as NAME or NAME=value, by name
    flags: list[str] = field(default_factory=list)
    dropped: list[str] = field(default_factory=list)
    library_folders: list[str] = field(default_factory=list)
    is_arduino: bool = False
    choice: str | None = None  # one that was made among the file's builds, in words

    def add_source(self, project: Project, path: Path) -> None:
        file = project.name_of(path)
        if file.endswith(SOURCES) and project.has(file):
            _add(self.sources, file)

    def add_include(self, project: Project, path: Path) -> None:
        """The system's own folders would bring in the headers of the device's C library."""
        if (project.root / path).is_dir() and not path.is_relative_to("/usr"):
            _add(self.include, project.name_of(path))

    def add_define(self, define: str) -> None:
        if name := re.match(r"[A-Za-z_]\w*(?=$|[=(])", define):
            self.defines.setdefault(name[0], define)

    def add_flags(self, project: Project, folder: Path, flags: Iterable[str]) -> None:
        words = iter(flags)
        for word in words:
            if found := _WITH_A_VALUE.fullmatch(word):
                self._add_option(project, folder, found[1], found[2] or next(words, ""))
            elif standard := re.fullmatch(r"--?std=(?:c|gnu)((?:\+\+)?\w\w)", word):
                _add(self.flags, f"-std=gnu{standard[1]}")  # the strict ones hide parts of libc
            elif _KEPT.fullmatch(word):
                _add(self.flags, word)
            elif _FOR_THE_TARGET.fullmatch(word):
                _add(self.dropped, word)
            if _UNSIGNED_CHAR.fullmatch(word) and "-fsigned-char" not in self.flags:
                _add(self.flags, "-funsigned-char")

    def _add_option(self, project: Project, folder: Path, option: str, value: str) -> None:
        if option == "-D":
            self.add_define(value)
        elif option != "-include":
            if value:
                self.add_include(project, folder / value)
        elif project.has(file := project.name_of(folder / value)) and file not in self.flags:
            self.flags += [option, file]


def words_of(command: str) -> list[str]:
    """As a shell splits them. Half of a quoted word may have come from a command not run."""
    try:
        return shlex.split(command)
    except ValueError:
        return command.split()


def _add(items: list[str], item: str) -> None:
    if item not in items:
        items.append(item)

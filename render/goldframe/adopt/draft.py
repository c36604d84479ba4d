"""All that has been decided so far, and the files that say it."""

from __future__ import annotations

import glob
import json
import os
import textwrap
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePath
from typing import NamedTuple

import jinja2

from goldframe.adopt.builds.description import BuildDescription
from goldframe.adopt.project import SOURCES, Project, folder_of
from goldframe.adopt.translations import Translations
from goldframe.build.plan import write_input
from goldframe.config import flipper
from goldframe.config.model import FILE_NAME
from goldframe.model.errors import CannotRun

GLUE = "goldframe-glue"
TEMPLATES = Path(__file__).with_name("templates")
_COLUMNS = 100
_TRIAL_SECONDS = 1  # each loop that waits for hardware costs this much


@dataclass
class DraftScreen:
    width: int
    height: int
    layout: str | None = None
    buffer: str | None = None
    controller: str | None = None
    rotate: int = 0
    flip: str | None = None
    inverted: bool = False

    def __str__(self) -> str:
        return f"a screen of {self.width}x{self.height}" + f" in {self.buffer}" * bool(self.buffer)


class DraftScene(NamedTuple):
    name: str
    lines: tuple[str, ...]


@dataclass
class Draft:
    project: Project
    # Its folders, macros and flags are the config's, and may grow.
    build: BuildDescription = field(default_factory=BuildDescription)
    screen: DraftScreen | None = None
    languages: list[str] = field(default_factory=list)
    sources: list[str] = field(default_factory=list)
    library_globs: list[str] = field(default_factory=list)  # for more sources
    headers: list[str] = field(default_factory=list)
    translations: Translations | None = None
    ready_hook: str | None = None
    is_utf8: bool = True
    stubs: list[str] = field(default_factory=list)
    regions: set[tuple[int, int, int]] = field(default_factory=set)  # start, size and fill
    device: dict[str, object] = field(default_factory=dict)
    scenes: list[DraftScene] = field(default_factory=list)
    is_flipper: bool = False
    is_final: bool = False
    glue: dict[str, str] = field(default_factory=dict)  # texts, by their names in GLUE
    guessed: dict[str, str] = field(default_factory=dict)  # by subject
    left_out: dict[str, str] = field(default_factory=dict)  # reasons, by file
    to_do: list[str] = field(default_factory=list)
    written: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.scenes_folder, self.goldens_folder = map(self._free_folder, ("scenes", "goldens"))
        for name in (FILE_NAME, GLUE, self.scenes_folder):
            if os.path.lexists(path := self.project.root / name):
                raise CannotRun(f"{path} already exists, so nothing was written")

    def _free_folder(self, name: str) -> str:
        """A game may well have scenes of its own."""
        taken = {each.name.casefold() for each in self.project.root.iterdir()}
        dash = "_" if self.is_flipper else "-"  # `ufbt lint` warns of a folder with a hyphen
        return f"goldframe{dash}{name}" if name in taken else name

    @property
    def glue_sources(self) -> list[str]:
        return [f"{GLUE}/{name}" for name in sorted(self.glue) if name.endswith(SOURCES)]

    @property
    def keys(self) -> list[str]:
        keys = list(flipper.KEYS) if self.is_flipper else self.device.get("keys")
        return list(keys) if isinstance(keys, list | dict) else []

    @property
    def timeout(self) -> int | None:
        """A [device] tells by itself that it is stuck, and its scenes may take long."""
        return None if self.is_final or self.device else _TRIAL_SECONDS

    def write(self) -> None:
        """It replaces and removes only what it wrote itself."""
        files = {f"{GLUE}/{name}": text for name, text in sorted(self.glue.items())}
        if self.screen or self.is_flipper:
            template = "flipper.toml" if self.is_flipper else "goldframe.toml"
            config = render(template, draft=self, sources=self._source_globs())
            scenes = {f"{self.scenes_folder}/first.py": render("first.py", draft=self)}
            files = {FILE_NAME: config, **scenes, **files}
        self._remove([name for name in self.written if name not in files])
        self.written = list(files)
        for name, text in files.items():
            write_input(self.project.root / name, text)

    def discard(self) -> None:
        self._remove(self.written)
        self.written = []

    def _remove(self, names: list[str]) -> None:
        for name in names:
            (self.project.root / name).unlink(missing_ok=True)
            with suppress(OSError):  # it has other files
                for folder in PurePath(name).parents[:-1]:
                    (self.project.root / folder).rmdir()

    def _source_globs(self) -> list[str]:
        """Where all of a folder's files are taken, one that is added later will be too."""
        kinds: dict[tuple[str, str], list[str]] = {}
        for file in sorted(self.sources):
            kinds.setdefault((folder_of(file), PurePath(file).suffix), []).append(file)
        globs: list[str] = []
        for (folder, suffix), files in kinds.items():
            present = list((self.project.root / folder).glob(f"[!.]*{suffix}"))
            whole = os.path.normpath(f"{glob.escape(folder)}/*{suffix}")
            globs += [whole] if 1 < len(files) == len(present) else map(glob.escape, files)
        return [*globs, *self.library_globs, *self.glue_sources]


def render(template: str, **values: object) -> str:
    return _ENVIRONMENT.get_template(f"{template}.jinja").render(**values)


def _toml(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_toml(each)}" for key, each in value.items()) + " }"
    if not isinstance(value, list):
        return json.dumps(value, ensure_ascii=False)
    items = list(map(_toml, value))
    if len(line := f"[{', '.join(items)}]") < _COLUMNS - 12:
        return line
    rows = [" "]
    for item in items:
        rows += [" "] * (len(rows[-1]) + len(item) + 2 > _COLUMNS and rows[-1] != " ")
        rows[-1] += f" {item},"
    return "\n".join(["[", *rows, "]"])


def _comment(text: str) -> str:
    plain = "".join(each if each.isprintable() else " " for each in text)
    lines = textwrap.wrap(plain, _COLUMNS - 2, break_long_words=False, break_on_hyphens=False)
    return "\n".join(f"# {line}" for line in lines)


_ENVIRONMENT = jinja2.Environment(
    loader=jinja2.FileSystemLoader(TEMPLATES),
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
_ENVIRONMENT.filters |= {"toml": _toml, "comment": _comment, "escape_glob": glob.escape}

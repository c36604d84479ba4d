"""Whether a new scene can have a name, without harm to what is there."""

from __future__ import annotations

import keyword
import os
import re
from pathlib import Path
from typing import NamedTuple

from goldframe.config.model import Config
from goldframe.goldens.store import Folder
from goldframe.model.files import read_input
from goldframe.model.frame_id import variant_of, without_page
from goldframe.scenes.modules import global_names
from goldframe.scenes.routes import RESERVED, scene_name
from goldframe.web.record.running_app import Imported

_LONGEST = 100


class SceneName(NamedTuple):
    module: str
    function: str

    def __str__(self) -> str:
        return f"{self.module}/{self.function}"

    def path(self, config: Config) -> Path:
        return config.root / config.scenes.folder / f"{self.module}.py"

    def read_module(self, config: Config) -> bytes:
        """One that does not exist yet is empty."""
        path = self.path(config)
        return read_input(path, config.name_of(path)) if os.path.lexists(path) else b""


class Objection(NamedTuple):
    field: str  # of SceneName
    message: str


def modules_of(config: Config) -> list[str]:
    paths = (config.root / config.scenes.folder).glob("[!_.]*.py")
    return sorted(path.stem for path in paths)


def objection_to(name: SceneName, config: Config, imported: Imported) -> Objection | None:
    if said := _bad_module(name, config, imported):
        return Objection("module", said)
    if said := _bad_function(name, config, imported):
        return Objection("function", said)
    return None


def _misspelt(word: str) -> str | None:
    if not word:
        return "Type a name."
    if len(word) > _LONGEST:
        return f"A name can have up to {_LONGEST} characters."
    if not re.fullmatch(r"[A-Za-z]\w*", word, re.A):
        return f"Use A-Z, a-z, 0-9 and _, and begin with a letter, as in {scene_name(word)}."
    if RESERVED.fullmatch(word.lower()):
        return f"The name {word} is reserved."
    return None


def _bad_module(name: SceneName, config: Config, imported: Imported) -> str | None:
    path, modules = name.path(config), modules_of(config)
    if name.module not in modules and (said := _misspelt(name.module)):
        return said
    for other in modules:
        if other != name.module and other.lower() == name.module.lower():
            return f"It differs only in case from the module {other}."
    if os.path.lexists(path) and not (path.is_file() and os.access(path, os.W_OK)):
        return f"{config.name_of(path)} is not a file that can be written."
    return imported.problem and f"The scenes cannot be imported: {imported.problem}"


def _bad_function(name: SceneName, config: Config, imported: Imported) -> str | None:
    wanted, file = str(name).lower(), config.name_of(name.path(config))
    if said := _misspelt(name.function):
        return said
    if keyword.iskeyword(name.function):
        return f"{name.function} is a keyword of Python."
    for scene in imported.scenes:
        if scene.lower() == wanted:
            return f"{scene} is already a scene."
    try:
        if name.function in global_names(name.read_module(config)):
            return f"{file} already uses the name {name.function}."
    except (SyntaxError, ValueError):
        return f"{file} is not valid Python."
    for golden in sorted(Folder(config).pictures):
        if without_page(golden[:-4]).split("/", 1 + bool(variant_of(golden)))[-1].lower() == wanted:
            return f"The golden {config.goldens}/{golden} already has this name."
    return None

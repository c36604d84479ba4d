"""Appends scenes to the module of discovered ones, and leaves all that is there as it is."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from goldframe.config.model import Config
from goldframe.discover.job import MODULE
from goldframe.model.errors import CannotRun
from goldframe.model.files import SpellingsOnDisk, read_input, write_atomically
from goldframe.scenes.modules import global_names, with_scene
from goldframe.scenes.routes import Route, scene_name, scene_source

_HEADING = '''"""Routes that `goldframe discover` found. It only appends, so you may edit them."""

from goldframe import scene
'''


def module_path(config: Config) -> Path:
    return config.root / config.scenes.folder / f"{MODULE}.py"


def append_scenes(
    config: Config, scenes: Iterable[tuple[str, Route, str, list[str]]], taken: Iterable[str]
) -> list[str]:
    """Each is its words, route, docstring and variants. Returns the names that they were given."""
    path = module_path(config)
    file = config.name_of(path)
    old = read_input(path, file) if path.exists() else _HEADING.encode()
    names: list[str] = []
    sources = []
    try:  # it is read anew, since it may have been edited during the search
        used = [*global_names(old), *taken]
        for words, route, docstring, variants in scenes:
            names.append(scene_name(words, [*used, *names]))
            sources.append(scene_source(config, names[-1], route, docstring, variants))
        new = with_scene(old, "\n\n".join(sources))
    except SyntaxError as error:
        raise CannotRun.at(file, error.lineno, f"SyntaxError: {error.msg}") from None
    if names:
        SpellingsOnDisk(config.root).claim(file)
        write_atomically(path, new)
    return names

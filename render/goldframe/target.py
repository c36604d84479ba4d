"""From a config to an app that can be opened."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from goldframe.build.built import Build
from goldframe.build.library import build_library
from goldframe.config.model import Config
from goldframe.errors import CannotRun
from goldframe.scenes.app import Target
from goldframe.tables.generate import Tables, load_tables
from goldframe.tables.inputs import StandIn


def build_target(
    config: Config,
    langs: Iterable[str] = (),
    stand_in: StandIn | None = None,
    build: Callable[[Config, Tables], Build] | None = None,
) -> tuple[Target, Tables]:
    """`langs` are those that the user asked for, and are refused before the build if unknown."""
    tables = load_tables(config, stand_in)
    for lang in langs:
        if lang not in tables.languages:
            raise CannotRun(f"no language {lang!r}; there are {', '.join(tables.languages)}")
    return Target(config, (build or build_library)(config, tables), tables.languages), tables

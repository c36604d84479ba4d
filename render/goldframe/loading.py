"""The app in the caller's own process, for tests of its logic."""

from __future__ import annotations

from pathlib import Path

from goldframe.build.library import build_library
from goldframe.config.read import find_config
from goldframe.scenes.app import App, Target
from goldframe.tables.generate import load_tables


def load(folder: str | Path = ".", *, lang: str | None = None) -> App:
    """Builds the suite in or above `folder`, and opens a copy of the app with fresh globals."""
    target = find_target(Path(folder), lang)
    return App(target, lang or target.languages[0])


def find_target(folder: Path, lang: str | None = None) -> Target:
    config = find_config(folder)
    tables = load_tables(config)
    if lang:
        tables.require_language(lang)
    return Target(config, build_library(config, tables), tables.languages)

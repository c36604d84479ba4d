"""The app in the caller's own process, for tests of its logic."""

from __future__ import annotations

from pathlib import Path

from goldframe.build.library import build_library
from goldframe.config.read import find_config
from goldframe.scenes.app import App, Target
from goldframe.tables.generate import load_tables


def load(folder: str | Path = ".", *, lang: str | None = None) -> App:
    """Builds the suite in or above `folder`, and opens a copy of the app with fresh globals."""
    config = find_config(Path(folder))
    tables = load_tables(config)
    lang = lang or tables.languages[0]
    tables.require_language(lang)
    return App(Target(config, build_library(config, tables), tables.languages), lang)

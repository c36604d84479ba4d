"""The app in the caller's own process, for tests of its logic."""

from __future__ import annotations

from pathlib import Path

from goldframe.config.read import find_config
from goldframe.scenes.app import App
from goldframe.target import build_target


def load(folder: str | Path = ".", *, lang: str | None = None) -> App:
    """Builds the suite in or above `folder`, and opens a copy of the app with fresh globals."""
    target, _ = build_target(find_config(Path(folder)), [lang] if lang else [])
    return App(target, lang or target.languages[0])

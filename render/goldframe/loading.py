"""The app in the caller's own process, for tests of its logic."""

from __future__ import annotations

from pathlib import Path

from goldframe.config.read import find_config
from goldframe.errors import CannotRun
from goldframe.files import NEEDS_POSIX, POSIX
from goldframe.scenes.app import App


def load(folder: str | Path = ".", *, lang: str | None = None) -> App:
    """Builds the suite in or above `folder`, and opens a copy of the app with fresh globals."""
    if not POSIX:
        raise CannotRun(NEEDS_POSIX)
    from goldframe.target import build_target  # the build may not even import on Windows

    target, _ = build_target(find_config(Path(folder)), [lang] if lang else [])
    return App(target, lang or target.languages[0])

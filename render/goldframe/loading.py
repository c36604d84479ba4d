"""The app in the caller's own process, for tests of its logic."""

from __future__ import annotations

from pathlib import Path

from goldframe.codegen.cache import load_tables
from goldframe.config.read import find_config
from goldframe.devices.library.app import App
from goldframe.model.errors import CannotRun
from goldframe.model.files import NEEDS_POSIX, POSIX

# cffi closes a library with the last reference to its `lib`, and a function does not hold one.
# So `load().lib.draw()` would call code that has gone.
_newest: list[App] = []


def load(folder: str | Path = ".", *, lang: str | None = None, variant: str | None = None) -> App:
    """Builds the suite in or above `folder`, and opens a copy of the app with fresh globals.

    By default it is in the first language and the first variant.
    """
    if not POSIX:
        raise CannotRun(NEEDS_POSIX)
    from goldframe.devices.kinds import build_device  # it may not even import on Windows

    config = find_config(Path(folder)).for_variant(variant)
    tables = load_tables(config)
    tables.require_languages([lang] if lang else [])
    device = build_device(config, tables)
    _newest.clear()  # first, since a library that is still open has to be copied
    _newest.append(app := device.load(lang or tables.languages[0]))
    return app

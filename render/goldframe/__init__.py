"""Golden-frame regression tests for small screens. The names below are the whole public API."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from goldframe.devices.library.app import App
    from goldframe.loading import load
    from goldframe.model.errors import CannotRun
    from goldframe.plugin.fixture import GoldenFrame
    from goldframe.scenes.define import scene

__all__ = ["App", "CannotRun", "GoldenFrame", "load", "scene"]

# pytest imports this package in every project, so each name is loaded when first asked for.
_HOMES = {
    "App": "devices.library.app",
    "CannotRun": "model.errors",
    "GoldenFrame": "plugin.fixture",
    "load": "loading",
    "scene": "scenes.define",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'goldframe' has no attribute {name!r}")
        return getattr(import_module(f"goldframe.{_HOMES[name]}"), name)

"""Which of a suite's paths a pytest run should take in, whatever paths it was given."""

from __future__ import annotations

from pathlib import Path

import pytest

from goldframe.config.read import read_config
from goldframe.errors import CannotRun


def asks_for(config: pytest.Config, file: Path) -> bool:
    """It does if it is bare, whatever `testpaths` says, or names a folder that has the scenes."""
    start, file = config.invocation_params.dir, file.resolve()
    paths = [(start / argument.partition("::")[0]).resolve() for argument in config.args]
    if any(file.is_relative_to(path) for path in paths):
        return False  # pytest will come across it
    if config.args_source is pytest.Config.ArgsSource.TESTPATHS:
        return True
    folders = [path for path in paths if path.is_dir() and path.is_relative_to(file.parent)]
    if not folders:
        return False
    try:
        scenes = file.parent / read_config(file.parent).scenes.folder
    except CannotRun:
        return True  # so that the error is shown
    return any(scenes.resolve().is_relative_to(folder) for folder in folders)


def goldens_of(file: Path) -> list[Path]:
    try:
        return [file.parent / read_config(file.parent).goldens]
    except CannotRun:
        return []

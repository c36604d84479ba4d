"""Which of a suite's paths a pytest run should take in, whatever paths it was given."""

from __future__ import annotations

from pathlib import Path

import pytest

from goldframe.config.model import Config
from goldframe.config.read import read_config
from goldframe.model.errors import CannotRun


def readable_suite(file: Path) -> Config | None:
    """A broken config is left for collection to report."""
    try:
        return read_config(file.parent)
    except CannotRun:
        return None


def asks_for(config: pytest.Config, file: Path, suite: Config | None) -> bool:
    """It does if it is bare, whatever `testpaths` says, or names a folder that has the scenes."""
    start, file = config.invocation_params.dir, file.resolve()
    paths = [(start / argument.partition("::")[0]).resolve() for argument in config.args]
    if any(file.is_relative_to(path) for path in paths):
        return False  # pytest will come across it
    if config.args_source is pytest.Config.ArgsSource.TESTPATHS:
        return True
    folders = [path for path in paths if path.is_dir() and path.is_relative_to(file.parent)]
    if suite is None:
        return bool(folders)  # so that the error is shown
    scenes = (suite.root / suite.scenes.folder).resolve()
    return any(scenes.is_relative_to(folder) for folder in folders)

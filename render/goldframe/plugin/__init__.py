"""The pytest plugin's hooks. They load nothing more in a project without a goldframe.toml."""

from __future__ import annotations

from pathlib import Path

import pytest

_FILE_NAME = "goldframe.toml"


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "goldframe: a frame or a check of a goldframe suite")
    start = config.invocation_params.dir
    found = next(
        (f / _FILE_NAME for f in (start, *start.parents) if (f / _FILE_NAME).is_file()), None
    )
    if found:
        from goldframe.plugin.arguments import asks_for

        if asks_for(config, found):
            config.args = [*config.args, str(found)]


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.name != _FILE_NAME:
        return None
    from goldframe.plugin.suite import Suite

    return Suite.from_parent(parent, path=file_path)

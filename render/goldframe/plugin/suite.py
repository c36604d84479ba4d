"""A goldframe.toml as a pytest file. It runs once, at collection: only then are the pages known."""

from __future__ import annotations

from collections.abc import Iterable

import pytest

from goldframe import pipeline
from goldframe.checks.store import Folder
from goldframe.config.read import read_config
from goldframe.errors import CannotRun
from goldframe.identity import Selection


class Suite(pytest.File):
    def collect(self) -> Iterable[pytest.Item]:
        self.add_marker("goldframe")
        try:
            config = read_config(self.path.parent.resolve())
            outcome = pipeline.run(config, Selection(), Folder(config))
            from goldframe.plugin.items import items_of  # only now: see the pipeline's imports

            return items_of(self, outcome)
        except (CannotRun, OSError) as error:
            raise self.CollectError(f"goldframe: {error}") from None

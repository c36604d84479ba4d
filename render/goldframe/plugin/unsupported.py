"""A goldframe.toml on native Windows: one test that fails, so that the project's others run."""

from __future__ import annotations

from pathlib import Path

import pytest

from goldframe.model.files import NEEDS_POSIX
from goldframe.plugin import REST


class UnsupportedSuite(pytest.File):
    def collect(self) -> list[pytest.Item]:
        self.add_marker("goldframe")
        return [_Refusal.from_parent(self, name=REST)]


class _Refusal(pytest.Item):
    def runtest(self) -> None:
        pytest.fail(f"goldframe: {NEEDS_POSIX}", pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name

"""The pytest plugin's hooks. They load nothing more in a project without a goldframe.toml."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

from goldframe.model.files import NEEDS_POSIX, POSIX

if TYPE_CHECKING:
    from goldframe.plugin.fixture import GoldenFrame

_FILE_NAME = "goldframe.toml"
_GOLDENS = pytest.StashKey[set[Path]]()
REST = "rest"  # the test that takes the findings of no other


def regen_flags(config: pytest.Config) -> tuple[bool, bool]:
    """pytest-regressions' flags: regenerate and pass, regenerate and fail."""
    return config.getoption("regen_all", False), config.getoption("force_regen", False)


@pytest.fixture
def golden_frame(request: pytest.FixtureRequest) -> GoldenFrame:
    """Compares a frame with its golden, exactly: golden_frame.check(image)."""
    from goldframe.plugin.fixture import GoldenFrame

    return GoldenFrame(request)


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "goldframe: a frame or a check of a goldframe suite")
    start = config.invocation_params.dir
    above = (folder / _FILE_NAME for folder in (start, *start.parents))
    below = (path for path in start.glob(f"*/{_FILE_NAME}") if path.parent.name[0] != ".")
    for file in [*filter(os.path.isfile, above)][:1] or sorted(below):
        from goldframe.plugin.arguments import asks_for, readable_suite

        if suite := readable_suite(file):
            config.stash.setdefault(_GOLDENS, set()).add(suite.root / suite.goldens)
        if asks_for(config, file, suite):
            config.args = [*config.args, str(file)]


def pytest_ignore_collect(collection_path: Path, config: pytest.Config) -> bool | None:
    """Looking through hundreds of goldens for tests is a tenth of a run."""
    return collection_path in config.stash.get(_GOLDENS, ()) or None


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.name != _FILE_NAME:
        return None
    if not POSIX:
        return UnsupportedSuite.from_parent(parent, path=file_path)
    from goldframe.plugin.suite import Suite

    return Suite.from_parent(parent, path=file_path)


def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter) -> None:
    if hasattr(terminalreporter.config, "workerinput"):  # xdist's controller speaks for all
        return
    failed = terminalreporter.stats.get("failed", [])
    ran = terminalreporter.stats.get("", [])  # setups and teardowns
    told = {vars(report).get("goldframe_not_checked", "") for report in ran}
    for line in (line for lines in sorted(told) for line in lines.splitlines()):
        terminalreporter.write_line(f"goldframe: not checked  {line}")
    for commands, summary in {tuple(r.goldframe) for r in failed if hasattr(r, "goldframe")}:
        from goldframe.output.github import add_to_summary

        terminalreporter.write_line(commands)
        add_to_summary(summary)


class UnsupportedSuite(pytest.File):
    """On native Windows a suite is one test that fails, so that the project's others run."""

    def collect(self) -> list[pytest.Item]:
        self.add_marker("goldframe")
        return [_Refusal.from_parent(self, name=REST)]


class _Refusal(pytest.Item):
    def runtest(self) -> None:
        pytest.fail(f"goldframe: {NEEDS_POSIX}", pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name

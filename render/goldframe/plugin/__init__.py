"""The pytest plugin's hooks. They load nothing more in a project without a goldframe.toml."""

from __future__ import annotations

import os
from collections.abc import Generator
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from goldframe.plugin.fixture import GoldenFrame

_FILE_NAME = "goldframe.toml"
_GOLDENS = pytest.StashKey[set[Path]]()
FOR_GITHUB = pytest.StashKey[tuple[str, str]]()  # a failed suite's annotations and summary
NOT_CHECKED = pytest.StashKey[str]()  # of a finished suite
REGENERATED = pytest.StashKey[list[str]]()  # the test fails once it has written all its frames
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
    from goldframe.plugin.suite import Suite

    return Suite.from_parent(parent, path=file_path)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None, None, None]:
    yield
    if regenerated := item.stash.get(REGENERATED, None):
        pytest.fail("\n".join(regenerated), pytrace=False)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(
    item: pytest.Item,
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    if FOR_GITHUB in item.stash and report.when == "call":
        vars(report)["goldframe"] = item.stash[FOR_GITHUB]  # xdist carries it to the controller
    if report.when == "teardown" and item.parent and NOT_CHECKED in item.parent.stash:
        vars(report)["goldframe_not_checked"] = item.parent.stash[NOT_CHECKED]
    return report


def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter) -> None:
    if hasattr(terminalreporter.config, "workerinput"):  # xdist's controller speaks for all
        return
    failed = terminalreporter.stats.get("failed", [])
    ran = terminalreporter.stats.get("", [])  # setups and teardowns
    for line in sorted({vars(report).get("goldframe_not_checked", "") for report in ran} - {""}):
        terminalreporter.write_line(f"goldframe: not checked  {line}")
    for commands, summary in {tuple(r.goldframe) for r in failed if hasattr(r, "goldframe")}:
        from goldframe.output.github import add_to_summary

        terminalreporter.write_line(commands)
        add_to_summary(summary)

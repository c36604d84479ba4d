"""Hooks that run for every test, and so are registered only once there is something to tell."""

from __future__ import annotations

import sys
from collections.abc import Generator

import pytest

FOR_GITHUB = pytest.StashKey[tuple[str, str]]()  # a failed suite's annotations and summary
NOT_CHECKED = pytest.StashKey[str]()  # of a finished suite
REGENERATED = pytest.StashKey[list[str]]()  # the test fails once it has written all its frames


def begin_reporting(config: pytest.Config) -> None:
    if not config.pluginmanager.is_registered(hooks := sys.modules[__name__]):
        config.pluginmanager.register(hooks)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None, None, None]:
    yield
    if regenerated := item.stash.get(REGENERATED, None):
        pytest.fail("\n".join(regenerated), pytrace=False)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(
    item: pytest.Item,
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    """xdist carries a report's attributes to the controller, which prints the summary."""
    report = yield
    if report.when == "call" and FOR_GITHUB in item.stash:
        vars(report)["goldframe"] = item.stash[FOR_GITHUB]
    if report.when == "teardown" and item.parent and NOT_CHECKED in item.parent.stash:
        vars(report)["goldframe_not_checked"] = item.parent.stash[NOT_CHECKED]
    return report

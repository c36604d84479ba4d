import shutil

import pytest

from tests.goldframe.support.foreign_apps import copy_of
from tests.goldframe.support.kettle import Kettle
from tests.goldframe.support.lamp import discover

collect_ignore = ["support"]  # it holds suites that the tests copy, and that fail on purpose


@pytest.fixture(autouse=True)
def plain_environment(monkeypatch):
    for name in (
        "GITHUB_ACTIONS",
        "GITHUB_STEP_SUMMARY",
        "NO_COLOR",
        "FORCE_COLOR",
        "PYTHONDONTWRITEBYTECODE",
    ):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(scope="session")
def built_kettle(tmp_path_factory):
    kettle = Kettle(tmp_path_factory.mktemp("built") / "kettle")
    shutil.rmtree(kettle / ".goldframe", ignore_errors=True)
    assert kettle.findings() == []
    return kettle


@pytest.fixture
def kettle(tmp_path, built_kettle):
    """A green copy of the minimal example, with a warm build cache."""
    return Kettle(tmp_path / "kettle", built_kettle.root)


@pytest.fixture
def committed(kettle):
    kettle.commit()
    return kettle


@pytest.fixture(scope="session")
def discovered_lamp(tmp_path_factory):
    """It has no scenes but the discovered ones. `found` is what that command printed."""
    lamp = copy_of("lamp", tmp_path_factory.mktemp("discovered"))
    lamp.found = discover(lamp)
    return lamp

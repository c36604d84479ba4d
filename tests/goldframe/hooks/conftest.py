import pytest

from tests.goldframe.support.foreign_apps import copy_of
from tests.goldframe.support.kettle import Kettle


@pytest.fixture(scope="session")
def built_meter(tmp_path_factory):
    app = copy_of("meter", tmp_path_factory.mktemp("built"))
    assert app.run("update").status == 0
    return app


@pytest.fixture
def meter(tmp_path, built_meter):
    """A green copy, with a warm build cache."""
    return Kettle(tmp_path / "meter", built_meter.root)

from pathlib import Path

import pytest

from goldframe.config.read import find_config
from goldframe.scenes.app import App
from goldframe.target import build_target
from tests.scenes._table import Table

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="session")
def target():
    return build_target(find_config(ROOT))[0]


@pytest.fixture
def app(target):
    """Jokeri's C in this process, with fresh globals, in English."""
    return App(target, "en")


@pytest.fixture
def table(app):
    return Table(app)

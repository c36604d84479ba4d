from pathlib import Path

import pytest

from goldframe.codegen.cache import load_tables
from goldframe.config.read import find_config
from goldframe.devices.kinds import build_device
from goldframe.devices.library.app import App
from tests.scenes._table import Table

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="session")
def target():
    config = find_config(ROOT)
    return build_device(config, load_tables(config))


@pytest.fixture
def app(target):
    """Jokeri's C in this process, with fresh globals, in English."""
    return App(target, "en")


@pytest.fixture
def table(app):
    return Table(app)

from pathlib import Path

import pytest

from goldframe.loading import find_target
from goldframe.scenes.app import App

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="session")
def target():
    return find_target(ROOT)


@pytest.fixture
def app(target):
    """Jokeri's C in this process, with fresh globals, in English."""
    return App(target, "en")

from pathlib import Path

import pytest

import goldframe

ROOT = Path(__file__).parents[2]


@pytest.fixture
def app():
    """Jokeri's C in this process, with fresh globals, in English."""
    return goldframe.load(ROOT)

from pathlib import Path

import pytest

from cortex import FAP
from cortex.rig import Rig, parts_of
from goldframe.codegen.cache import load_tables
from goldframe.config.read import find_config
from goldframe.devices.kinds import build_device
from goldframe.devices.library.app import App
from miniature.build import build_app
from tests.jokeri.flipper_rig import Jokeri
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


@pytest.fixture(scope="session")
def on_flipper(flipper_sdk, tmp_path_factory):
    """Builds the .fap, and boots the one Flipper on which each Jokeri then starts afresh."""
    fap = build_app(FAP, flipper_sdk.cache, tmp_path_factory.mktemp("dist"))
    Jokeri.shared_rig = Rig(parts_of(fap.file, flipper_sdk.firmware, flipper_sdk.cache))

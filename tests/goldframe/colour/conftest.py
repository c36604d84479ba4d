import os
from unittest.mock import patch

import pytest

from tests.goldframe.support.foreign_apps import copy_of
from tests.goldframe.support.kettle import Kettle

SCENES = """
@scene(each=["Tea", "Coffee"])
def drink(app, name):
    app.lib.gradient()
    app.lib.plot(0x0400)
    app.lib.bar(100, 30, 10, 10, app.lib.RED)
    app.lib.label(2, 2, name.encode())
"""


def quick_builds():
    """Optimising the probe would be most of the time."""
    return patch.dict(os.environ, CFLAGS="-O0")


@pytest.fixture(scope="session")
def built_kiosk(tmp_path_factory):
    app = copy_of("kiosk", tmp_path_factory.mktemp("built"))
    app.add_scenes("home", SCENES)
    with quick_builds():
        assert app.run("update").status == 0
    return app


@pytest.fixture
def kiosk(tmp_path, built_kiosk):
    """A green copy, with a warm build cache."""
    with quick_builds():
        yield Kettle(tmp_path / "kiosk", built_kiosk.root)

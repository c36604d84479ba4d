"""goldframe's commands, on a Flipper app that the firmware's own views draw."""

import pytest

from tests.goldframe.support.kettle import Kettle

pytestmark = pytest.mark.slow

SCENES = """
@scene
def first(app): pass

@scene
def last(app): app.press("up")

@scene
def shopping(app): app.press("ok", "down")
"""


@pytest.fixture(scope="module")
def updated(flipper_sdk, tmp_path_factory):
    notes = flipper_sdk.project("notes", tmp_path_factory.mktemp("updated"))
    notes.add_scenes("menu", SCENES)
    assert notes.run("update").status == 0
    return notes


@pytest.fixture
def notes(updated, tmp_path):
    return Kettle(tmp_path / "notes", updated.root)


def test_what_update_wrote_passes_a_check(notes):
    goldens = {path.stem: path.read_bytes() for path in (notes / "goldens").rglob("*.png")}
    assert (set(goldens), len(set(goldens.values()))) == ({"first", "last", "shopping"}, 3)
    assert notes.findings() == []

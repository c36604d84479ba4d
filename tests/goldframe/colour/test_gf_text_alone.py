"""Invisible text in an app with no hook, no screen.buffer and no other macro than GF_TEXT."""

import pytest

from tests.goldframe.colour.conftest import quick_builds
from tests.goldframe.support.foreign_apps import copy_of

STATE = '[state]\ntype = "Sign"\nstart = "sign_start"\nrender = "sign_render"\n'


@pytest.mark.parametrize("settings", ["", STATE], ids=["calls", "state"])
def test_invisible_text_is_told_from_one_that_is_covered(tmp_path, settings):
    sign = copy_of("poster", tmp_path)
    sign.append("goldframe.toml", settings)
    with quick_builds():
        said = sign.run("fit", "--json").json
    [found] = said["findings"]
    assert (found["kind"], found["frame"]) == ("invisible", "en/sign/way_unseen")
    assert (found["file"], found.get("also_in", [])) == ("sign.c", [])
    doubts = [each for each in said["not_checked"] if each["check"] == "invisible"]
    assert [each.get("frame") for each in doubts] == ["en/sign/way_copied", None]

"""discover, explore and coverage, on a lamp whose `basic` model has no screen About."""

import pytest

from tests.goldframe.support.foreign_apps import copy_of
from tests.goldframe.support.lamp import MODULE, discover
from tests.goldframe.support.reviewing import data_of

VARIANTS = """
[variants.basic]
c.defines = ["HAS_ABOUT=0"]
[variants.full]
c.defines = ["HAS_ABOUT=1"]
"""


@pytest.fixture(scope="module")
def lamp(tmp_path_factory):
    lamp = copy_of("lamp", tmp_path_factory.mktemp("line"))
    lamp.append("goldframe.toml", VARIANTS)
    lamp.edit("keys.c", "OK) lamp->screen", "OK && (HAS_ABOUT || lamp->row < 2)) lamp->screen")
    lamp.found = discover(lamp, "2000")
    assert lamp.run("update").status == 0
    return lamp


def test_discover_shares_a_scene_among_the_variants_in_which_it_arrives(lamp):
    scenes = lamp.read(MODULE).split("@scene")[1:]
    limited = [each for each in scenes if each.startswith('(variants=["full"])')]
    assert limited == [each for each in scenes if "def about" in each] != []
    assert all(each.startswith("\n") for each in scenes if each not in limited)
    unreached = " ".join(each["message"] for each in lamp.found["unreached"])
    assert "draw_broken()" in unreached
    assert not any("variant" in each for each in lamp.found["unreached"])
    page = data_of(lamp.read(lamp.found["variants"]["full"]["map"]))
    assert (page["name"], page["others"]) == ("lamp: full", [["basic", "map.html"]])
    again = discover(lamp, "2000")
    assert (again["added"], again["lost"]) == ([], [])


def test_coverage_counts_what_any_variant_reaches(lamp):
    def is_uncovered(*options):
        lines = [finding["line"] for finding in lamp.findings("coverage", *options)]
        return lamp.line("screens.c", "items[ABOUT_WORD]") in lines

    assert (is_uncovered(), is_uncovered("--variant", "basic")) == (False, True)


def test_explore_prints_a_scene_for_the_variant_that_failed(lamp):
    old, new = "beta", "beta, and very much more than fits"
    lamp.edit("screens.c", old, new)
    try:
        [finding] = lamp.findings("explore", "--games", "3", "--lang", "en")
    finally:
        lamp.edit("screens.c", new, old)
    assert (finding["kind"], finding["variant"]) == ("overflow", "full")
    assert finding["scene"].startswith('@scene(variants=["full"])')

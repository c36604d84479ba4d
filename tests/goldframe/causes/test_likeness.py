"""Groups of frames whose edits are not known."""

import pytest
from PIL import Image

from goldframe.cli.checking import check_once
from goldframe.config.read import read_config
from goldframe.model.frame_id import Selection
from tests.goldframe.support.groups import groups_of, move_title, reported_groups, swap_menu_title
from tests.goldframe.support.kettle import SCREENS


def test_without_git_a_break_still_stands_apart_and_the_page_says_why(kettle):
    move_title(kettle)
    swap_menu_title(kettle)
    moved, redrawn = groups_of(kettle)
    assert (moved.screens, moved.texts) == ({"home": 6, "help": 3}, [])
    assert "redrawn by" in redrawn.data["title"]
    assert redrawn.screens == {"menu": 4}
    assert 'pixels changed where it now reads "Kettle"' in redrawn.texts
    assert "there is no git history" in moved.data["note"]


@pytest.mark.parametrize(
    ("budget", "said"), [(0, "groups.budget in goldframe.toml is 0"), (0.01, "more than 0.01 s")]
)
def test_past_the_budget_the_page_says_so(committed, budget, said):
    committed.append("goldframe.toml", f"\n[groups]\nbudget = {budget}\n")
    committed.edit(SCREENS, "{4, 58,", "{5, 58,")
    for group in groups_of(committed):
        assert group.edits == ""
        assert said in group.data["note"]
    assert list(committed.root.glob(".goldframe/causes*")) == []


def test_watch_does_not_wait_for_the_edits_and_the_page_says_so(committed):
    move_title(committed)
    assert not check_once(read_config(committed.root), Selection(), is_watching=True)
    [group] = reported_groups(committed)
    assert "--watch does not wait" in group.data["note"]


def test_budget_that_is_no_time_is_refused(kettle):
    kettle.append("goldframe.toml", "\n[groups]\nbudget = -1\n")
    line = kettle.line("goldframe.toml", "budget")
    assert f"goldframe.toml:{line}: groups.budget must be from 0 to 3600" in kettle.refusal()


def test_frame_whose_golden_has_another_size_has_a_group_too(kettle):
    Image.new("1", (8, 8)).save(kettle / "goldens/en/home/cold.png")
    assert kettle.only("changed")["group"]

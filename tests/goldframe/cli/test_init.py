import pytest

from tests.goldframe.support.kettle import FRAMES


def test_init_writes_a_suite_that_passes(kettle):
    assert "Next: (cd 'new suite' && " in kettle.run("init", "new suite").out
    ran = kettle.spawn("goldframe", "check", "--json", cwd="new suite")
    assert (ran.status, ran.json["frames"]) == (0, FRAMES)


@pytest.mark.parametrize("obstacle", ["new/scenes/menu.py", "new/goldens", "new"])
def test_init_overwrites_nothing_and_then_writes_nothing(kettle, obstacle):
    kettle.write(obstacle, "mine")
    before = kettle.snapshot()
    assert f"{obstacle} already exists" in kettle.refusal("init", "new")
    assert kettle.changes_since(before) == set()


def test_init_may_join_other_files(kettle):
    kettle.write("new/src/main.c", "mine")
    assert kettle.run("init", "new").status == 0
    assert kettle.read("new/src/main.c") == "mine"

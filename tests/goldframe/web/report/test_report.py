import json
import shutil

from tests.goldframe.support.groups import move_title
from tests.goldframe.support.kettle import PO, SCREENS
from tests.goldframe.support.reviewing import data_of, ids_of

REPORT = ".goldframe/report.html"


def groups_of(kettle):
    kettle.run("check")
    return data_of(kettle.read(REPORT))["groups"]


def test_failing_run_writes_the_report_and_a_green_one_removes_it(kettle):
    kettle.flip_pixel("en/home/cold", 1, 1)
    assert REPORT in kettle.run("check").out
    assert (kettle / REPORT).exists()
    kettle.flip_pixel("en/home/cold", 1, 1)
    kettle.run("check")
    assert not (kettle / REPORT).exists()


def test_pytest_writes_and_removes_the_report_too(kettle):
    kettle.flip_pixel("en/home/cold", 1, 1)
    assert REPORT in kettle.pytest().out
    assert (kettle / REPORT).exists()
    assert kettle.pytest("--regen-all").status == 0
    assert not (kettle / REPORT).exists()


def test_one_edit_is_one_group_with_each_distinct_change_once(kettle):
    move_title(kettle)
    [group] = groups_of(kettle)
    assert group["title"].endswith(f"drawn by {SCREENS}:{kettle.line(SCREENS, '{3, 2,')}")
    assert sorted(map(len, group["ways"])) == [1, 2, 2, 2, 3, 3]


def test_frame_with_another_change_besides_is_not_hidden_in_the_group(kettle):
    move_title(kettle)
    kettle.flip_pixel("en/menu/row_last", 120, 60)
    common, odd = groups_of(kettle)
    assert (len(ids_of(common)), ids_of(odd)) == (12, ["en/menu/row_last.png"])


def test_fault_is_outlined_on_the_picture_of_its_worst_case(kettle):
    kettle.edit("goldframe.toml", "max = 100", "max = 1000")
    [[item]] = groups_of(kettle)[0]["ways"]
    assert item["outlines"] == [[4, 16, 33, 21]]
    assert '"1000" needs 42 px' in item["faults"][0]


def flagged_frames(kettle):
    items = (item for group in groups_of(kettle) for each in group["ways"] for item in each)
    return {item["name"] for item in items if "id" in item and item.get("faults")}


def test_every_frame_that_shows_a_fault_is_flagged_and_no_other(kettle):
    """No frame shows 1000 degrees, though each of the home screen could."""
    move_title(kettle)
    kettle.edit("goldframe.toml", "max = 100", "max = 1000")
    kettle.translate("Menü", "Viel zu langes Menü")
    kettle.translate("Kaffee", "")
    menus = {f"de/menu/{path.stem}" for path in (kettle / "goldens/de/menu").iterdir()}
    assert flagged_frames(kettle) == {*menus, "de/home/coffee"}


def test_every_finding_is_in_the_report(kettle):
    kettle.translate("Kochen", "")
    kettle.append("scenes/help.py", "        1 / 0\n")
    kettle.edit(SCREENS, "84, 7}", "85, 7}")
    (kettle / "goldens/en/home/cold.png").rename(kettle / "goldens/en/home/old.png")
    kinds = [group["kind"] for group in groups_of(kettle)]
    assert kinds == ["crash", "untranslated", "changed", "new", "orphan", "boxes", "stale"]


def test_small_diff_is_drawn_in_the_terminal(kettle):
    kettle.flip_pixel("en/home/cold", 24, 58)
    lines = [line.strip() for line in kettle.run("check").out.splitlines()]
    assert lines[1:3] == ["en/home/cold at 20,54..28,62", "golden       actual       differ"]
    assert lines[4:8] == [
        "│         │  │         │  │         │",
        "│████▀    │  │████     │  │    ▀    │",
        "│▀▀▀▀     │  │▀▀▀▀     │  │         │",
        "│         │  │         │  │         │",
    ]


def test_many_failures_are_summed_up(kettle):
    move_title(kettle)
    shutil.rmtree(kettle / "goldens/de")
    lines = [line for line in kettle.run("check").out.splitlines() if line[:1].strip()]
    assert lines[0].startswith("6 frames  differ in 3 ways in 3,3..26,8, drawn by")
    assert lines[1].startswith("de/help/text-01  has no golden")
    assert lines[1].endswith("and 4 more")
    assert len(lines) == 5


def test_users_text_is_only_data_in_the_report(kettle):
    kettle.edit(PO, "Kochen", "</script><b>")
    kettle.run("check")
    assert "</script><b>" in json.dumps(data_of(kettle.read(REPORT)))
    assert "<b>" not in kettle.read(REPORT)


def test_redrawn_glyph_is_one_group_wherever_it_stands(kettle):
    kettle.edit("tiny.bdf", "BITMAP\nA0\nA0\nE0\nA0\nA0", "BITMAP\nE0\nE0\nA0\nA0\nA0")
    [group] = [group for group in groups_of(kettle) if group["kind"] == "changed"]
    assert "same small shape" in group["title"]
    assert len(group["ways"]) > 5

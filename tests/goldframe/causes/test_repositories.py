"""Which commit the edits are taken from, and where their files may lie."""

import shutil

import pytest

from tests.goldframe.support.groups import (
    Group,
    groups_of,
    move_title,
    reported_groups,
    screens_by_edits,
    swap_menu_title,
)
from tests.goldframe.support.kettle import SCREENS
from tests.goldframe.support.repositories import commit, git
from tests.goldframe.support.reviewing import reviewing

pytestmark = pytest.mark.slow
TITLED = {"home": 6, "menu": 4, "help": 3}


def files_in(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {p: (p.read_bytes(), p.stat().st_mtime_ns) for p in files if ".goldframe" not in p.parts}


def test_check_in_a_git_hook_writes_to_neither_the_tree_nor_git(committed, monkeypatch):
    top, edit = committed.root.parent, move_title(committed)
    (committed / "src/oled.c").touch()  # `git diff` would refresh the index for this
    before = files_in(top)
    monkeypatch.setenv("GIT_DIR", ".git")
    monkeypatch.setenv("GIT_INDEX_FILE", ".git/index")
    assert screens_by_edits(committed) == {edit: TITLED}
    assert files_in(top) == before
    assert list(committed.root.glob(".goldframe/causes*")) == []


def test_edits_that_are_committed_are_found_and_keep_their_ids(committed):
    top, broken = committed.root.parent, swap_menu_title(committed)
    [uncommitted] = groups_of(committed)
    commit(top)
    for number in range(2):
        committed.append("src/oled.c", f"// Remark {number}\n")
        commit(top)
    bar = f"{SCREENS}:{committed.edit(SCREENS, '{4, 58,', '{5, 58,')}"
    home, menu = groups_of(committed)
    assert (home.edits, menu.edits) == (bar, broken)
    assert menu.data["id"] == uncommitted.data["id"] != home.data["id"]


def test_what_is_known_is_kept_when_an_older_commit_cannot_be_read(committed):
    old = committed.git("rev-parse", f"HEAD:kettle/{SCREENS}").strip()
    swap_menu_title(committed)
    committed.commit()
    (committed / f"../.git/objects/{old[:2]}/{old[2:]}").unlink()
    bar = committed.edit(SCREENS, "{4, 58,", "{5, 58,")
    home, menu = groups_of(committed)
    assert (home.edits, menu.edits) == (f"{SCREENS}:{bar}", "")
    assert "looking for them failed" in menu.data["note"]


def test_shallow_clone_without_the_goldens_commit_says_so(committed, tmp_path_factory):
    move_title(committed)
    commit(committed.root.parent)
    clone = tmp_path_factory.mktemp("clone")
    git(clone, "clone", "--depth=1", committed.root.parent.as_uri(), ".")
    shutil.copytree(committed / ".goldframe", clone / "kettle/.goldframe")
    committed.root = clone / "kettle"
    [group] = groups_of(committed)
    assert group.edits == ""
    assert "shallow clone" in group.data["note"]


def test_edits_since_an_update_that_is_not_committed_are_told_from_those_before(committed):
    move_title(committed)
    committed.write("scenes/new.py", committed.read("scenes/menu.py"))
    committed.run("update")
    wanted = f"{SCREENS}:{committed.edit(SCREENS, 'OLED_WIDTH, 11}', 'OLED_WIDTH, 12}')}"
    broken = swap_menu_title(committed)
    own, shared = groups_of(committed)
    assert (own.edits, own.screens) == (wanted, {"home": 6, "help": 3})
    assert (shared.edits, shared.screens) == (f"{wanted} + {broken}", {"menu": 4, "new": 4})
    assert '"Menu" became "Kettle"' in shared.texts


def test_frame_whose_golden_nothing_draws_is_in_no_edits_group(committed):
    swap_menu_title(committed)
    committed.run("update")
    committed.edit(SCREENS, "HOME_TITLE);\n    for", "HELP_TITLE);\n    for")
    edit = move_title(committed)
    known, unknown = groups_of(committed)
    assert (known.edits, known.screens) == (edit, {"home": 6, "help": 3})
    assert (unknown.edits, unknown.screens) == ("", {"menu": 4})
    assert "their goldens have changed since the last commit" in unknown.data["note"]


def test_against_a_commit_the_edits_are_those_since_it(committed):
    edit = move_title(committed)
    committed.run("update")
    commit(committed.root.parent)
    assert screens_by_edits(committed, "--against", "HEAD~") == {edit: TITLED}


def test_line_ends_that_git_converts_are_no_edit(committed):
    git(committed.root, "config", "core.autocrlf", "true")
    edit = move_title(committed)
    for path in committed.root.glob("src/*"):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    [group] = groups_of(committed)
    [hunk] = group.data["edits"][0]["hunks"]
    assert (group.edits, hunk["added"][-6:]) == (edit, "1, 0);")


def test_header_in_a_submodule_outside_the_suite_is_found_through_a_link(kettle):
    top = kettle.root.parent
    kettle.write("../vendor/layout.h", "#define LEFT 4\n")
    commit(top / "vendor")
    (kettle / "linked").symlink_to("../vendor")
    kettle.write("src/local.h", "#define TOP 58\n")
    kettle.write(".gitignore", "local.h\n")
    kettle.edit(
        SCREENS, "\n\n#define", '\n#include "../linked/layout.h"\n#include "local.h"\n#define'
    )
    kettle.edit(SCREENS, "{4, 58,", "{LEFT, TOP,")
    commit(top)
    kettle.edit("../vendor/layout.h", "4", "5")
    assert screens_by_edits(kettle) == {"../vendor/layout.h:1": {"home": 6}}


def test_base_has_the_files_that_today_is_without(kettle):
    kettle.write("parts/left.h", "#define LEFT 4\n")
    kettle.write("src/bottom.h", "#define BOTTOM 58\n")
    includes = '#include "../parts/left.h"\n#include "bottom.h"\n'
    kettle.edit(SCREENS, "#define MENU", f"{includes}#define MENU")
    kettle.edit(SCREENS, "{4, 58,", "{LEFT, BOTTOM,")
    commit(kettle.root)
    (kettle / "src/bottom.h").unlink()
    kettle.edit(SCREENS, includes, "")
    line = kettle.edit(SCREENS, "{LEFT, BOTTOM,", "{5, 58,")
    assert screens_by_edits(kettle) == {f"{SCREENS}:{line}": {"home": 6}}


def test_base_is_lent_a_file_that_its_scenes_open_and_nobody_has_committed(kettle):
    kettle.edit("scenes/menu.py", "= cursor", "= cursor + len(open('empty.txt').read())")
    commit(kettle.root)
    kettle.write("empty.txt", "")
    edit = swap_menu_title(kettle)
    assert screens_by_edits(kettle) == {edit: {"menu": 4}}


def test_pytest_and_review_find_the_edits_too(committed):
    edit = move_title(committed)
    assert committed.pytest().status == 1
    assert [group.edits for group in reported_groups(committed)] == [edit]
    with reviewing(committed) as review:
        assert [Group(group).edits for group in review.load()] == [edit]

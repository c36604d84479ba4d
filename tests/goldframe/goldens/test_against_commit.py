import pytest

from tests.goldframe.support.kettle import SCREENS


def test_regenerated_goldens_still_differ_from_the_commit(committed):
    assert committed.findings("check", "--against", "HEAD") == []
    committed.edit(SCREENS, "{30, 27, 68, 15}", "{31, 27, 69, 15}")
    committed.edit("scenes/home.py", "def cold", "def cool")
    committed.run("update")
    before = committed.snapshot()
    found = committed.kinds("check", "--against", "HEAD")
    assert found == {"changed", "missing", "orphan", "boxes"}
    ran = committed.run("check", "--against", "HEAD")
    assert "report.html" in ran.out
    assert "Accept" not in ran.out
    assert committed.changes_since(before) == set()


@pytest.mark.parametrize("ref", ["nowhere", "--all", ""])
def test_unknown_commit_cannot_pass(committed, ref):
    said = committed.refusal("check", f"--against={ref}")
    assert f"goldens of {ref!r}: there is no such branch, tag or commit" in said
    assert "shallow" not in said


def test_commit_that_a_shallow_clone_lacks_is_to_be_fetched(committed):
    committed.write("../.git/shallow", committed.git("rev-parse", "HEAD"))
    assert "shallow clone" in committed.refusal("check", "--against=HEAD~")


def test_folder_outside_a_repository_is_not_called_shallow(kettle):
    assert "shallow" not in kettle.refusal("check", "--against=main")

import subprocess

import pytest

from tests.goldframe.support.kettle import SCREENS


@pytest.fixture
def committed(kettle):
    """The suite is in a subfolder of its repository."""
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for arguments in (["init", "-q"], ["add", "."], ["commit", "-qm", "First", "--no-gpg-sign"]):
        subprocess.run(["git", *identity, *arguments], cwd=kettle.root.parent, check=True)
    return kettle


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
    assert f"goldens of {ref!r}" in committed.refusal("check", f"--against={ref}")

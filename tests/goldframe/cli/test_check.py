import subprocess

import pytest
from PIL import Image

from tests.goldframe.support.kettle import FRAMES, SCREENS


def test_green_run_prints_one_json_object_and_writes_only_its_own_folder(kettle):
    before = kettle.snapshot()
    ran = kettle.run("check", "--json")
    lists = {"findings": [], "warnings": [], "not_checked": []}
    assert ran.json == {"ok": True, "frames": FRAMES, **lists}
    assert ran.status == 0
    assert kettle.changes_since(before) == set()


def test_failure_leaves_pictures_and_a_green_run_removes_them(kettle):
    golden = kettle / "goldens/en/home/cold.png"
    original = golden.read_bytes()
    kettle.flip_pixel("en/home/cold", 100, 30)
    kettle.run("check")
    assert (kettle / ".goldframe/actual/en/home/cold.png").read_bytes() == original
    views = {path.name for path in (kettle / ".goldframe/enlarged/en/home").iterdir()}
    assert views == {"cold.golden.png", "cold.actual.png", "cold.diff.png"}
    with Image.open(kettle / ".goldframe/enlarged/en/home/cold.diff.png") as diff:
        assert diff.size == (768, 384)
        assert diff.getpixel((600, 180)) != diff.getpixel((606, 180))
    golden.write_bytes(original)
    kettle.run("check")
    assert not list((kettle / ".goldframe").rglob("*.png"))


@pytest.mark.parametrize(
    ("arguments", "frames"),
    [
        (["menu"], 4),
        (["de/menu"], 2),
        (["home/co*"], 4),
        (["menu", "help"], 7),
        (["de/help/text-02"], 1),
        (["--lang", "de"], 8),
        (["help", "--lang", "de"], 2),
    ],
)
def test_patterns_and_languages_select_frames(kettle, arguments, frames):
    kettle.flip_pixel("en/home/empty", 1, 1)
    ran = kettle.run("check", *arguments, "--json")
    assert (ran.status, ran.json["frames"]) == (0, frames)


@pytest.mark.parametrize(
    "arguments", [["nemu"], ["menu", "nemu"], ["en/help/text-02"], ["--lang", "fr"]]
)
def test_selection_that_matches_nothing_cannot_pass(kettle, arguments):
    assert arguments[-1] in kettle.refusal("check", *arguments)


def test_no_scenes_cannot_pass(kettle):
    for path in (kettle / "scenes").iterdir():
        path.unlink()
    assert "no scenes" in kettle.refusal()


def test_no_config_cannot_pass_and_json_says_so(kettle):
    (kettle / "goldframe.toml").unlink()
    ran = kettle.run("check", "--json")
    assert (ran.status, ran.json["ok"]) == (2, False)
    assert "no goldframe.toml" in ran.json["error"]


def test_hint_works_as_typed_from_a_subfolder(kettle):
    kettle.flip_pixel("en/home/cold", 1, 1)
    said = kettle.spawn("goldframe", "check", "home/c*", cwd="src").out
    _, _, hint = said.rpartition("Accept all: ")
    subprocess.run(hint, shell=True, cwd=kettle / "src", check=True)
    assert kettle.findings() == []


def test_findings_and_their_order_do_not_depend_on_the_number_of_workers(kettle, monkeypatch):
    def findings_with(workers):
        monkeypatch.setattr("goldframe.run.pool._FRAMES_FOR_A_WORKER", 1)
        monkeypatch.setattr("goldframe.run.pool._count_processors", lambda: workers)
        return kettle.findings()

    # They are counted in a green run, since a crash starts another.
    kettle.append("scenes/home.py", "import os; open(f'pid-{os.getpid()}', 'w').close()\n")
    assert findings_with(workers=3) == []
    assert len(list(kettle.root.glob("pid-*"))) == 3

    kettle.edit(SCREENS, "{4, 58,", "{4, 55,")
    kettle.append("scenes/menu.py", "@scene\ndef bad(app):\n    import os; os.abort()\n")
    alone = findings_with(workers=1)
    assert {finding["kind"] for finding in alone} == {"changed", "collision", "crash"}
    assert findings_with(workers=3) == alone

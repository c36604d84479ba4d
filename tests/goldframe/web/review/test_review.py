import pytest

from tests.goldframe.support.dial import COMMANDS
from tests.goldframe.support.kettle import PO, SCREENS
from tests.goldframe.support.reviewing import ids_of, reviewing

pytestmark = pytest.mark.slow
COLD = "en/home/cold.png"


def test_nothing_to_review_is_a_pass(kettle):
    assert kettle.run("review").status == 0


def test_accepting_everything_ends_green(kettle):
    kettle.translate("Kochen", "Sieden")
    kettle.edit(SCREENS, "84, 7}", "85, 7}")
    (kettle / "goldens" / COLD).rename(kettle / "goldens/en/home/old.png")
    with reviewing(kettle) as review:
        for group in review.load():
            assert review.post("accept", ids_of(group))[0] == 200
        review.post("finish")
        assert review.process.wait(60) == 0
        assert "7 accepted, 0 rejected" in review.process.stdout.read()
    assert kettle.findings() == []


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        (SCREENS, "{4, 58,", "{5, 58,"),
        (SCREENS, "void draw_menu", "not C"),
        ("src/oled.h", "LINE 8", "LINE 9"),
        ("scenes/home.py", "= 94", "= 95"),
        (PO, "Kochen", "Sieden"),
        ("tiny.bdf", "E0", "A0"),
        ("goldframe.toml", "[screen]", "[screen]\ninverted = true"),
    ],
)
def test_accept_writes_nothing_if_the_sources_changed_since_showing(kettle, file, old, new):
    kettle.flip_pixel("en/home/cold", 1, 1)
    with reviewing(kettle) as review:
        review.load()
        kettle.edit(file, old, new)
        before = kettle.snapshot()
        status, said = review.post("accept", [COLD])
        review.process.kill()
    assert (status, kettle.changes_since(before)) == (409, set())
    assert "sources have changed" in said


def test_reload_shows_the_new_frames_and_the_old_page_cannot_accept_them(kettle):
    kettle.flip_pixel("en/home/cold", 1, 1)
    with reviewing(kettle) as review:
        review.load()
        old_page = review.data
        kettle.edit(SCREENS, "{4, 58,", "{5, 58,")
        assert sum(len(ids_of(group)) for group in review.load()) == 6
        before, review.data = kettle.snapshot(), old_page
        assert review.post("accept", [COLD])[0] == 409
    assert kettle.changes_since(before) == set()


def test_accept_spares_a_golden_that_changed_since_showing(kettle):
    kettle.flip_pixel("en/home/cold", 1, 1)
    with reviewing(kettle) as review:
        review.load()
        kettle.flip_pixel("en/home/cold", 2, 2)
        before = kettle.snapshot()
        assert review.post("accept", [COLD])[0] == 409
    assert kettle.changes_since(before) == set()


def test_reject_takes_an_accept_back(kettle):
    kettle.flip_pixel("en/home/coffee", 1, 1)
    (kettle / "goldens" / COLD).rename(kettle / "goldens/en/home/old.png")
    before = {name: data for name, (data, _) in kettle.snapshot().items()}
    with reviewing(kettle) as review:
        ids = [id_ for group in review.load() for id_ in ids_of(group)]
        assert review.post("accept", ids)[0] == 200
        assert kettle.findings() == []
        assert review.post("reject", ids)[0] == 200
    assert {name: data for name, (data, _) in kettle.snapshot().items()} == before


def test_only_its_own_page_may_accept_and_only_what_was_shown(kettle):
    kettle.flip_pixel("en/home/cold", 1, 1)
    kettle.edit("scenes/menu.py", "app.lang_index", "0")
    before = kettle.snapshot()
    with reviewing(kettle) as review:
        review.load()
        assert review.post("accept", [COLD], Origin="http://elsewhere.example")[0] == 403
        assert review.post("accept", [COLD], Host="elsewhere.example")[0] == 403
        assert review.post("accept", [COLD, "../src/kettle.c"])[0] == 400
        assert review.post("accept", [[COLD]])[0] == 400
        assert "is drawn in en" in review.post("accept", [COLD, "de/menu/row_last.png"])[1]
    assert kettle.changes_since(before) == set()


def test_accept_writes_nothing_if_a_far_header_changed_since_showing(kettle):
    kettle.write("../vendor/left.h", "#define LEFT 5\n")
    kettle.edit("goldframe.toml", "[c]", '[c]\nflags = ["-isystem", "../vendor"]')
    kettle.write(
        SCREENS, "#include <left.h>\n" + kettle.read(SCREENS).replace("{4, 58", "{LEFT, 58")
    )
    with reviewing(kettle) as review:
        review.load()
        kettle.edit("../vendor/left.h", "5", "6")
        before = kettle.snapshot()
        assert review.post("accept", [COLD])[0] == 409
    assert kettle.changes_since(before) == set()


def test_accept_writes_nothing_if_a_file_that_a_scene_reads_changed_since_showing(kettle):
    kettle.write("data/degrees.txt", "95")
    kettle.edit("scenes/home.py", "= 94", "= int(open('data/degrees.txt').read())")
    with reviewing(kettle) as review:
        [frame, *_] = ids_of(review.load()[0])
        kettle.write("data/degrees.txt", "96")
        before = kettle.snapshot()
        status, said = review.post("accept", [frame])
    assert (status, kettle.changes_since(before)) == (409, set())
    assert "sources have changed" in said


@pytest.mark.parametrize("compiler", COMMANDS.values(), ids=COMMANDS)
def test_build_whose_inputs_are_unknown_can_be_reviewed(kettle, compiler, monkeypatch):
    kettle.write("cc", f'#!/bin/sh\nexec {compiler} -g $(cat left.txt) "$@"\n')
    (kettle / "cc").chmod(0o755)
    monkeypatch.setenv("CC", str(kettle / "cc"))
    monkeypatch.setenv("CFLAGS", "-O0")  # each look at the sources compiles the probe again
    kettle.write("left.txt", "-DLEFT=5")
    kettle.append("src/kettle.h", "static inline int twice(int n) { return 2 * n; }\n")
    kettle.edit(SCREENS, "{4, 58,", "{LEFT, 58,")
    with reviewing(kettle) as review:
        review.load()
        status, said = review.post("accept", [COLD])
        assert status == 200, said
        kettle.write("left.txt", "-DLEFT=6")
        assert review.post("accept", ["de/home/cold.png"])[0] == 409

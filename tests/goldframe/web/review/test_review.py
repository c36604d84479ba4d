import signal

import pytest

from goldframe.model.frame_id import Selection
from goldframe.web.review.session import ReviewSession
from goldframe.web.server import Refused
from tests.goldframe.support.kettle import PO, SCREENS
from tests.goldframe.support.reviewing import ids_of, reviewing

pytestmark = pytest.mark.slow
COLD = "en/home/cold.png"


def change_every_kind_of_file(kettle):
    """Changed, new and orphaned goldens, the lists of boxes, and the tables."""
    kettle.translate("Kochen", "Sieden")
    kettle.edit(SCREENS, "84, 7}", "85, 7}")
    (kettle / "goldens/en/specimen").rename(kettle / "goldens/en/old")


def test_nothing_to_review_is_a_pass(kettle):
    assert kettle.run("review").status == 0


def test_accepting_everything_ends_green(kettle):
    change_every_kind_of_file(kettle)
    with reviewing(kettle) as review:
        for group in review.load():
            assert review.post("accept", ids_of(group))[0] == 200
        review.post("finish")
        assert review.process.wait(60) == 0
        assert "7 accepted, 0 rejected" in review.process.stdout.read()
    assert kettle.findings() == []


def test_ctrl_c_ends_with_the_tally_and_a_check(kettle):
    kettle.flip_pixel("en/home/cold", 1, 1)
    with reviewing(kettle) as review:
        review.load()
        review.process.send_signal(signal.SIGINT)
        assert review.process.wait(60) == 1
        assert "0 accepted, 0 rejected, 1 undecided.\nen/home/cold" in review.process.stdout.read()


def test_accept_writes_nothing_if_the_sources_changed_since_showing(kettle):
    kettle.flip_pixel("en/home/cold", 1, 1)
    with reviewing(kettle) as review:
        review.load()
        for file, old, new in [
            (SCREENS, "{4, 58,", "{5, 58,"),
            (SCREENS, "void draw_menu", "not C"),
            ("src/oled.h", "LINE 8", "LINE 9"),
            ("scenes/home.py", "= 94", "= 95"),
            (PO, "Kochen", "Sieden"),
            ("tiny.bdf", "E0", "A0"),
            ("goldframe.toml", "[screen]", "[screen]\ninverted = true"),
        ]:
            original = kettle.read(file)
            kettle.edit(file, old, new)
            before = kettle.snapshot()
            status, said = review.post("accept", [COLD])
            assert (status, kettle.changes_since(before)) == (409, set()), new
            assert "sources have changed" in said
            kettle.write(file, original)
            assert review.post("accept", [])[0] == 200  # so the next refusal is the next edit's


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


def files_of(kettle):
    links = {path for path in kettle.root.rglob("*") if path.is_symlink()}
    folders = {path for path in (kettle / "goldens").rglob("*") if path.is_dir()}
    return {name: data for name, (data, _) in kettle.snapshot().items()}, links, folders


def test_reject_and_undo_each_put_back_all_that_an_accept_wrote(kettle):
    change_every_kind_of_file(kettle)
    kettle.write(f"goldens/{COLD}", "not a picture")
    linked = kettle / "goldens/de/menu/row_last.png"
    linked.symlink_to(linked.rename(kettle / "elsewhere.png"))
    before = files_of(kettle)
    with reviewing(kettle) as review:
        ids = [id_ for group in review.load() for id_ in ids_of(group)]
        assert review.post("accept", ids)[0] == 200
        assert kettle.findings() == []
        accepted = files_of(kettle)
        for route, files in [("reject", before), ("undo", accepted), ("undo", before)]:
            assert review.post(route, ids)[0] == 200
            assert files_of(kettle) == files
        assert review.post("undo")[0] == 409
    assert kettle.run("update").status == 0


def test_undo_spares_a_golden_that_has_changed_since(kettle):
    kettle.flip_pixel("en/home/cold", 1, 1)
    with reviewing(kettle) as review:
        review.load()
        review.post("accept", [COLD])
        kettle.flip_pixel("en/home/cold", 2, 2)
        before = kettle.snapshot()
        assert (review.post("undo")[0], kettle.changes_since(before)) == (409, set())


def test_reload_shows_a_golden_that_matched_and_has_changed_since(kettle):
    kettle.flip_pixel("en/home/cold", 1, 1)
    with reviewing(kettle) as review:
        review.load()
        (kettle / "goldens/de/home/cold.png").unlink()
        assert [group["kind"] for group in review.load()] == ["changed", "new"]


def reject_everything(kettle):
    with reviewing(kettle) as review:
        ids = [id_ for group in review.load() for id_ in ids_of(group)]
        assert review.post("reject", ids)[0] == 200


def test_rejections_bind_update_and_pytest_until_they_are_overridden(kettle):
    change_every_kind_of_file(kettle)
    reject_everything(kettle)
    before = kettle.snapshot()
    for ran in (
        kettle.run("update"),
        kettle.run("update", "home"),
        kettle.pytest("--regen-all"),
        kettle.pytest("--force-regen"),
    ):
        assert (ran.status, kettle.changes_since(before)) == (1, set())
        assert "was rejected in a review" in ran.out
        assert "update --include-rejected" in ran.out
    assert kettle.run("update", "--include-rejected").status == 0
    assert kettle.findings() == []
    assert kettle.read(".goldframe/rejected.json") == "{}"


def test_rejection_lapses_for_the_frames_that_differ_and_no_others(kettle):
    kettle.edit(SCREENS, "{4, 58,", "{5, 58,")
    reject_everything(kettle)
    kettle.edit(SCREENS, "{30, 27,", "{31, 27,")
    before = kettle.snapshot()
    assert kettle.run("update").status == 1
    assert kettle.changes_since(before) == {f"goldens/{n}/home/empty.png" for n in ("en", "de")}


def test_damaged_list_of_rejections_stops_an_update(kettle):
    kettle.flip_pixel("en/home/cold", 1, 1)
    kettle.write(".goldframe/rejected.json", "[")
    before = kettle.snapshot()
    assert "rejected.json: is damaged" in kettle.refusal("update")
    assert kettle.changes_since(before) == set()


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


@pytest.mark.wide
def test_build_whose_inputs_are_unknown_can_be_reviewed(kettle, monkeypatch):
    kettle.write("cc", '#!/bin/sh\nexec gcc $(cat left.txt) "$@"\n')
    (kettle / "cc").chmod(0o755)
    monkeypatch.setenv("CC", str(kettle / "cc"))
    monkeypatch.setenv("CFLAGS", "-O0")  # each look at the sources compiles the probe again
    kettle.write("left.txt", "-DLEFT=5")
    kettle.edit(SCREENS, "{4, 58,", "{LEFT, 58,")
    session = ReviewSession(kettle.root, Selection())
    session.accept([COLD])
    kettle.write("left.txt", "-DLEFT=6")
    with pytest.raises(Refused) as refused:
        session.accept(["de/home/cold.png"])
    assert "sources have changed" in refused.value.message

"""Files among the goldens that goldframe cannot have written are never lost."""

import shutil

import pytest
from PIL import Image

from goldframe.goldens import png
from goldframe.model.mono_frame import MonoFrame
from tests.goldframe.support.reviewing import reviewing

GOLDEN = "goldens/en/home/cold.png"
SCREEN = (128, 64)
FOREIGN = {
    "photo.png": ("RGB", (9, 9), "red"),
    "en/home/photo.png": ("RGB", SCREEN, "red"),
    "en/home/grey.png": ("L", SCREEN, 128),
    "en/home/mockup.png": ("RGB", SCREEN, "white"),
    "en/home/icon.png": ("1", (10, 10), 0),
    "en/home/final draft.png": ("1", SCREEN, 0),
    "en/home/shout.PNG": ("1", SCREEN, 0),
    "en/home/deep/down.png": ("1", SCREEN, 0),
    "splash.png": ("1", SCREEN, 0),
    "artwork/home/cold.png": ("1", SCREEN, 0),
}


def paint(path, mode="RGB", size=(9, 9), colour="red"):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new(mode, size, colour).save(path)
    return path.read_bytes()


def set_aside(kettle):
    return [path.read_bytes() for path in kettle.root.glob(".goldframe/replaced/*/*")]


def test_update_leaves_and_names_every_picture_that_it_cannot_have_written(kettle):
    for name, picture in FOREIGN.items():
        paint(kettle / "goldens" / name, *picture)
    (kettle / "goldens/en/home/link.png").symlink_to("cold.png")
    before = kettle.snapshot()
    ran = kettle.run("update")
    assert (ran.status, kettle.changes_since(before)) == (1, set())
    assert f"{len(FOREIGN) + 1} orphan" in ran.out
    assert "so it was left" in ran.out


def test_update_removes_the_goldens_of_a_former_language_and_screen_size(kettle):
    shutil.copytree(kettle / "goldens/en/home", kettle / "goldens/pt_BR/home")
    (kettle / "goldens/en/home/small.png").write_bytes(png.encode(MonoFrame((32, 32), bytes(128))))
    assert kettle.run("update").status == 0
    assert kettle.findings() == []


def test_update_keeps_an_orphan_that_a_golden_links_to(kettle):
    (kettle / GOLDEN).rename(kettle / "goldens/en/home/old.png")
    (kettle / GOLDEN).symlink_to("old.png")
    assert "another golden links to" in kettle.run("update").out
    assert (kettle / GOLDEN).exists()


@pytest.mark.parametrize("command", [("goldframe", "update"), ("pytest", "--regen-all")])
def test_what_is_in_a_goldens_place_is_set_aside(kettle, command):
    photo = paint(kettle / GOLDEN)
    kettle.write("goldens/de/boxes.txt", "Buy more boxes.\n")
    kettle.flip_pixel("en/home/coffee", 1, 1)
    assert kettle.spawn(*command).status == 0
    assert sorted(set_aside(kettle)) == [b"Buy more boxes.\n", photo]
    assert kettle.findings() == []


def test_fixture_sets_aside_what_is_in_a_goldens_place(kettle):
    kettle.write(
        "test_own.py",
        "def test_one(golden_frame): golden_frame.check(bytes(8), size=(8, 8), layout='rows')",
    )
    photo = paint(kettle / "test_own/test_one.png")
    ran = kettle.pytest("test_own.py", "--regen-all")
    assert (ran.status, set_aside(kettle)) == (0, [photo])
    assert "is now .goldframe/replaced/" in ran.out


def test_folder_in_a_goldens_place_stops_that_golden_alone(kettle):
    (kettle / GOLDEN).unlink()
    kettle.write(f"{GOLDEN}/notes.txt", "Mine.")
    kettle.flip_pixel("en/home/coffee", 1, 1)
    before = kettle.snapshot()
    ran = kettle.run("update")
    assert (ran.status, kettle.changes_since(before)) == (1, {"goldens/en/home/coffee.png"})
    assert "is not a plain file" in ran.out


@pytest.mark.slow
def test_review_does_not_accept_the_removal_of_a_photo(kettle):
    paint(kettle / "goldens/en/home/photo.png")
    with reviewing(kettle) as review:
        review.load()
        assert review.post("accept", ["en/home/photo.png"])[0] == 409
    assert (kettle / "goldens/en/home/photo.png").exists()

import shutil
import signal

from tests.goldframe.support.kettle import PO, POT, SCREENS
from tests.goldframe.support.processes import wait_until

GOLDEN = "goldens/en/home/cold.png"


def add_orphans(kettle, *names):
    for name in names:
        (kettle / f"goldens/{name}").parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(kettle / GOLDEN, kettle / f"goldens/{name}")


def test_update_on_a_clean_tree_touches_no_file(kettle):
    before = kettle.snapshot()
    assert kettle.run("update").status == 0
    assert kettle.changes_since(before) == set()


def test_update_rewrites_and_lists_only_the_frames_that_differ(kettle):
    kettle.edit(SCREENS, "{30, 27,", "{31, 27,")
    before = kettle.snapshot()
    ran = kettle.run("update")
    expected = {"goldens/en/home/empty.png", "goldens/de/home/empty.png"}
    assert (ran.status, kettle.changes_since(before)) == (0, expected)
    assert {line[6:] for line in ran.out.splitlines() if line.startswith("wrote ")} == expected
    assert kettle.findings() == []


def test_update_does_not_make_an_overflow_pass(kettle):
    kettle.translate("Kochen", "Wasserkochenlassen")
    assert kettle.run("update").status == 1
    assert kettle.kinds() == {"overflow"}


def test_update_removes_orphans_and_their_empty_folders(kettle):
    add_orphans(kettle, "en/gone/away.png", "en/help/text-02.png")
    assert kettle.run("update").status == 0
    assert not (kettle / "goldens/en/gone").exists()
    assert kettle.findings() == []


def test_update_removes_nothing_but_pngs_in_the_goldens_folder(kettle):
    add_orphans(kettle, "../art/logo.png")
    (kettle / "goldens/en/art").symlink_to(kettle / "art")
    kettle.write("goldens/fr/README.md", "Soon.")
    kettle.write("goldens/en/notes.png", "Not a picture.")
    before = kettle.snapshot()
    ran = kettle.run("update")
    assert kettle.changes_since(before) == set()
    assert ran.status == 1
    assert "goldens/en/notes.png" in ran.out


def test_update_replaces_a_linked_golden_and_not_what_it_points_to(kettle):
    kettle.write("diary.txt", "Dear diary")
    (kettle / GOLDEN).unlink()
    (kettle / GOLDEN).symlink_to(kettle / "diary.txt")
    assert kettle.run("update").status == 0
    assert kettle.read("diary.txt") == "Dear diary"


def test_filtered_update_keeps_to_its_frames(kettle):
    add_orphans(kettle, "en/menu/old.png", "de/menu/old.png", "de/home/old.png")
    kettle.edit(SCREENS, "{3, 1, 60, 7}", "{4, 1, 60, 7}")
    before = kettle.snapshot()
    assert kettle.run("update", "menu", "--lang", "de").status == 0
    names = {"old", "row_first", "row_last"}
    assert kettle.changes_since(before) == {f"goldens/de/menu/{name}.png" for name in names}


def test_filtered_update_keeps_the_boxes_that_it_did_not_see(kettle):
    kettle.edit(SCREENS, "58, 7}", "57, 7}")
    kettle.run("update", "menu")
    listed = kettle.read("goldens/de/boxes.txt")
    assert "home.title 60x7\n" in listed
    assert "menu.item.boil 57x7 58x7\n" in listed


def test_update_keeps_goldens_of_a_crashed_scene(kettle):
    kettle.append("scenes/help.py", "        app.ffi.cast('int *', 8)[0] = 1\n")
    before = kettle.snapshot()
    assert kettle.run("update").status == 1
    assert kettle.changes_since(before) == set()


def test_update_with_a_broken_scene_module_changes_nothing(kettle):
    kettle.flip_pixel("en/home/cold", 1, 1)
    kettle.append("scenes/help.py", "def\n")
    before = kettle.snapshot()
    assert "SyntaxError" in kettle.refusal("update")
    assert kettle.changes_since(before) == set()


def test_interrupted_update_changes_nothing(kettle):
    add_orphans(kettle, "en/home/old.png")
    kettle.flip_pixel("en/home/cold", 1, 1)
    kettle.add_scenes(
        "wait", "import time\n@scene\ndef long(app):\n open('.goldframe/in', 'w'); time.sleep(60)"
    )
    before = kettle.snapshot()
    update = kettle.start("goldframe", "update")
    wait_until((kettle / ".goldframe/in").exists, update)
    update.send_signal(signal.SIGINT)
    assert "Traceback" not in update.communicate()[1]
    # Python ends by the signal itself if that came during an exec(). A shell says 130 for both.
    assert update.returncode in (130, -signal.SIGINT)
    assert kettle.changes_since(before) == set()


def test_update_that_cannot_finish_a_write_leaves_the_old_golden(kettle, monkeypatch):
    def full_disk(path, data):
        path.write_text("half")
        raise OSError(28, "No space left on device", str(path))

    kettle.flip_pixel("en/home/cold", 1, 1)
    before = kettle.snapshot()
    monkeypatch.setattr("pathlib.Path.write_bytes", full_disk)
    assert "No space left" in kettle.refusal("update")
    assert kettle.changes_since(before) == set()


def test_update_refuses_a_frame_that_depends_on_an_earlier_scene(kettle):
    kettle.add_scenes(
        "leak",
        "seen = []\n@scene(each='ab')\ndef count(app, name):\n"
        " seen.append(name)\n return bytes([len(seen)]) * 1024",
    )
    ran = kettle.run("update")
    assert ran.status == 1
    assert "en/leak/count_a  is not the same twice" in ran.out
    assert not (kettle / "goldens/en/leak").exists()


def test_update_says_why_a_scene_failed_only_the_second_time(kettle):
    once = f"import os; os.mkdir({str(kettle / 'once')!r}) if app.lang == 'en' else 0"
    kettle.add_scenes("once", f"@scene\ndef only(app):\n {once}\n return bytes(1024)")
    said = kettle.run("update").out
    assert "failed when run again" in said and "FileExistsError" in said
    assert "not the same twice" not in said and not (kettle / "goldens/en/once").exists()


def test_update_appends_new_keys_to_a_po_file_and_leaves_its_lines(kettle):
    original = kettle.read(PO).replace("\n", "\r\n").encode()
    (kettle / PO).write_bytes(original)
    kettle.append(
        POT, '\n#. A row.\nmsgctxt "menu.item.off"\nmsgid "Switch \\"off\\""\nmsgstr ""\n'
    )
    ran = kettle.run("update")
    added = b'\r\n#. A row.\r\nmsgctxt "menu.item.off"\r\nmsgid "Switch \\"off\\""\r\nmsgstr ""\r\n'
    assert (kettle / PO).read_bytes() == original + added
    assert f"{PO}:{len(kettle.read(PO).splitlines())}  menu.item.off  is not translated" in ran.out

import os
import re
import shutil
import signal

import pytest

from goldframe.model.findings import Kind
from tests.goldframe.support.kettle import FRAMES, PO, POT, SCREENS
from tests.goldframe.support.processes import is_blocked, wait_until
from tests.marks import WIDE

TESTS = FRAMES + 2 * 2 + 1
GOLDEN = "goldens/de/home/cold.png"
LAST = "if(kettle.is_empty)"


def failed(ran):
    return set(re.findall(r"^FAILED goldframe.toml::(\S+)", ran.out, re.M))


def plant_hang(kettle):
    kettle.edit("goldframe.toml", "[tables]", "[scenes]\ntimeout = 1\n[tables]")
    kettle.add_scenes(
        "bad", "@scene\ndef one(app):\n while app.lang == 'de': pass\n return bytes(1024)"
    )


def plant_undrawn(kettle):
    for file, text in ((POT, ""), (PO, "X")):
        kettle.append(file, f'\nmsgctxt "x"\nmsgid "X"\nmsgstr "{text}"\n')


def plant_grey(kettle):
    kettle.edit("goldframe.toml", '"pages"', '"bytes"')
    kettle.add_scenes("dim", "@scene\ndef one(app):\n return bytes([1, 2]) * 4096")


def plant_invisible(kettle):
    kettle.edit("goldframe.toml", '"pages"', '"grey8"')
    for name in ("src/oled.c", "src/oled.h"):
        kettle.edit(name, "OLED_HEIGHT / 8]", "OLED_HEIGHT]")
    kettle.edit("src/oled.c", "y / 8 * OLED_WIDTH", "y * OLED_WIDTH")
    kettle.edit("src/oled.c", "(oled_buffer[at] & ~(1 << bit)) | ink << bit", "255 * ink")
    kettle.edit(SCREENS, "brewing, 1, 1)", "brewing, 1, 0)")


def plant_silent_display(kettle):
    kettle.edit("goldframe.toml", '"pages"', '"pages"\ncontroller = "ssd1306"')
    kettle.add_scenes("mute", "@scene\ndef one(app):\n pass")


# Each kind: how to plant it, and the test that must fail. Goldens are made to agree where they can.
PLANTS = {
    "changed": (lambda k: k.flip_pixel("de/home/cold", 9, 9), "de/home/cold"),
    "missing": (lambda k: (k / GOLDEN).unlink(), "de/home/cold"),
    "orphan": (lambda k: shutil.copy(k / GOLDEN, k / "goldens/de/home/old.png"), "rest"),
    "unreadable": (lambda k: k.write(GOLDEN, ""), "de/home/cold"),
    "boxes": (lambda k: k.edit("goldens/de/boxes.txt", "84x7", "83x7"), "de/boxes"),
    "moved": (lambda k: k.append("goldframe.toml", "[variants.only]\n"), "rest"),
    "stale": (lambda k: k.append("generated/gf_fonts.c", "\n"), "rest"),
    "overflow": (lambda k: k.translate("Kochen", "Wasserkochenlassen"), "de/fit"),
    "glyph": (lambda k: k.translate("Kochen", "Søt"), "de/fit"),
    "placeholder": (lambda k: k.translate("Kochen", "{Kochen}"), "de/fit"),
    "untranslated": (lambda k: k.translate("Kochen", ""), "de/fit"),
    "malformed": (lambda k: k.append(PO, "\n#~ Notes\n"), "de/fit"),
    "undrawn": (plant_undrawn, "en/fit"),
    "offscreen": (lambda k: k.edit(SCREENS, "{4, 58,", "{4, 62,"), "en/home/cold"),
    "collision": (lambda k: k.edit(SCREENS, "{4, 58,", "{4, 55,"), "en/home/cold"),
    "language": (lambda k: k.edit("scenes/help.py", "app.lang_index", "0"), "de/help/text-01"),
    "screen": (plant_silent_display, "en/mute/one"),
    "grey": (plant_grey, "en/dim/one"),
    "invisible": (plant_invisible, "en/home/cold"),
    "crash": (
        lambda k: k.append("scenes/help.py", "        import os; os.abort()\n"),
        "en/help/text-01",
    ),
    "hang": (plant_hang, "de/bad/one"),
}
# These reach pytest by the same path as a kind that CI plants.
LIKE_ANOTHER = ("unreadable", "glyph", "placeholder", "malformed", "offscreen", "grey", "screen")
MENDED_BY_UPDATE = ("changed", "missing", "orphan", "unreadable", "boxes", "moved", "stale")


def test_every_kind_that_check_can_find_is_planted():
    only_warn = {Kind.HOOK, Kind.EXEMPT, Kind.KNOWN}
    assert set(PLANTS) == set(Kind) - {Kind.UNCOVERED, *only_warn}


@pytest.mark.parametrize(
    "kind", [pytest.param(kind, marks=WIDE if kind in LIKE_ANOTHER else []) for kind in PLANTS]
)
def test_whatever_fails_check_fails_pytest(kettle, kind):
    plant, test = PLANTS[kind]
    plant(kettle)
    if kind not in MENDED_BY_UPDATE:
        kettle.run("update")
    findings = [finding for finding in kettle.findings() if finding["kind"] == kind]
    ran = kettle.pytest()
    assert ran.status == 1
    assert test in failed(ran)
    assert findings[0]["message"] in ran.out
    assert " passed" in ran.out


def test_bare_pytest_has_a_test_for_each_frame_and_check(kettle):
    ran = kettle.pytest("-v", "-v")
    assert (ran.status, ran.out.count("PASSED")) == (0, TESTS)
    for name in ("de/help/text-02", "de/fit", "en/boxes", "rest"):
        assert f"goldframe.toml::{name} PASSED" in ran.out


@pytest.mark.parametrize(
    ("arguments", "passed"),
    [([], TESTS + 1), (["tests"], TESTS + 1), (["."], TESTS + 1), (["tests/test_own.py"], 1)],
)
@pytest.mark.slow
def test_suite_is_collected_once_with_testpaths_or_the_scenes_folder(kettle, arguments, passed):
    kettle.write("pytest.ini", "[pytest]\ntestpaths = tests\n")
    kettle.write("tests/test_own.py", "def test_own(): pass\n")
    shutil.move(kettle / "scenes", kettle / "tests")
    kettle.append("goldframe.toml", '[scenes]\nfolder = "tests/scenes"\n')
    assert f"\n{passed} passed" in kettle.pytest(*arguments).out


def test_frame_is_selected_by_its_id(kettle):
    kettle.flip_pixel("en/home/cold", 1, 1)
    assert "\n1 passed" in kettle.pytest("-k", "de/home/cold").out
    assert "\n1 failed" in kettle.pytest("goldframe.toml::en/home/cold").out


def test_new_page_fails_its_scene_or_if_asked_for_a_test_of_its_own(kettle):
    kettle.append("scenes/help.py", "    yield app.lib.oled_buffer\n")
    ran = kettle.pytest()
    assert failed(ran) == {"en/help/text-01", "de/help/text-01", "de/help/text-02"}
    assert "de/help/text-03  has no golden" in ran.out
    assert failed(kettle.pytest("-k", "text-02")) == {"en/help/text-02"}


@pytest.mark.parametrize("selected", ["", "text-02"])
@pytest.mark.parametrize("ending", ["return", "assert app.lang == 'en'"])
def test_page_that_is_no_longer_drawn_fails_its_own_test(kettle, ending, selected):
    kettle.append("scenes/help.py", f"        {ending}\n")
    assert "de/help/text-02" in failed(kettle.pytest("-k", selected))


@pytest.mark.parametrize(("name", "also"), [("text-03", "rest"), ("text", "de/help/text")])
def test_misnamed_golden_hides_no_pages_test(kettle, name, also):
    (kettle / "goldens/de/help/text-01.png").rename(kettle / f"goldens/de/help/{name}.png")
    kettle.flip_pixel("de/help/text-02", 1, 1)
    assert {"de/help/text-01", "de/help/text-02", also} == failed(kettle.pytest())


def test_ctrl_c_while_a_scene_runs_is_an_ordinary_interruption(kettle):
    waiting = "    open('.goldframe/in', 'w'); __import__('time').sleep(100)\n"
    kettle.append("scenes/specimen.py", f"@scene\ndef wait(app):\n{waiting}")
    kettle.append("goldframe.toml", "[scenes]\ntimeout = 100\n")
    for lang in ("en", "de"):
        shutil.copy(kettle / GOLDEN, kettle / f"goldens/{lang}/specimen/wait.png")
    with kettle.start("pytest", "-v") as running:
        next(line for line in running.stdout if "en/home/cold PASSED" in line)
        wait_until((kettle / ".goldframe/in").exists, running)
        # pytest may still be going through the earlier frames. Then it waits for this scene.
        wait_until(lambda: is_blocked(running.pid), running)
        running.send_signal(signal.SIGINT)
        out, err = running.communicate(timeout=60)
    assert (running.returncode, err) == (pytest.ExitCode.INTERRUPTED, "")
    assert "KeyboardInterrupt" in out


def test_scene_that_has_become_paged_fails_its_old_test(kettle):
    kettle.add_scenes("blank", "@scene\ndef one(app):\n    return bytes(1024)")
    kettle.run("update")
    kettle.edit("scenes/blank.py", "return", "yield")
    assert failed(kettle.pytest()) == {"en/blank/one", "de/blank/one"}


def test_scene_without_goldens_has_a_test_for_each_page(kettle):
    shutil.rmtree(kettle / "goldens/de/help")
    assert failed(kettle.pytest()) == {"de/help/text-01", "de/help/text-02"}


def test_report_is_of_the_whole_run_whichever_tests_are_selected(kettle):
    kettle.flip_pixel("de/menu/row_first", 1, 1)
    assert kettle.pytest("goldframe.toml::en/home/cold").status == 0
    assert (kettle / ".goldframe/report.html").exists()


@pytest.mark.parametrize("selected", [".", "goldframe.toml::en/home/cold"])
def test_run_that_cannot_finish_is_never_green(kettle, selected):
    kettle.write("src/gf_strings.h", "/* from an older firmware */\n")
    ran = kettle.pytest(selected)
    assert ran.status == 1
    assert "goldframe: src/gf_strings.h: is an outdated copy" in ran.out


def test_collecting_alone_leaves_no_worker(kettle):
    kettle.append("scenes/menu.py", "import os\nopen('pid', 'w').write(str(os.getpid()))\n")
    kettle.append("scenes/menu.py", "@scene\ndef slow(app):\n    import time; time.sleep(4)\n")
    for lang in ("en", "de"):
        shutil.copy(kettle / GOLDEN, kettle / f"goldens/{lang}/menu/slow.png")
    # Python's own end would stop the worker too: look before it, as a caller of pytest.main can.
    kettle.write(
        "conftest.py",
        "import os\n"
        "def look():\n"
        "    try:\n"
        "        os.kill(int(open('pid').read()), 0)\n"
        "    except ProcessLookupError:\n"
        "        print('the worker is gone')\n"
        "def pytest_configure(config):\n"
        "    config.add_cleanup(look)\n",
    )
    ran = kettle.pytest("--collect-only")
    assert f"{TESTS + 2} tests collected" in ran.out
    assert "the worker is gone" in ran.out
    with pytest.raises(ProcessLookupError):
        os.kill(int(kettle.read("pid")), 0)


def test_missing_golden_is_not_written_without_a_flag(kettle):
    (kettle / GOLDEN).unlink()
    before = kettle.snapshot()
    ran = kettle.pytest()
    assert (ran.status, failed(ran)) == (1, {"de/home/cold"})
    assert "de/home/cold  has no golden" in ran.out
    assert kettle.changes_since(before) == set()


@pytest.mark.parametrize(("flag", "status"), [("--force-regen", 1), ("--regen-all", 0)])
def test_regen_flags_rewrite_frames_with_their_usual_verdict(kettle, flag, status):
    kettle.edit(SCREENS, "{30, 27, 68, 15}", "{31, 27, 69, 15}")
    before = kettle.snapshot()
    assert kettle.pytest(flag, "-k", "de/").status == status
    assert kettle.changes_since(before) == {"goldens/de/home/empty.png", "goldens/de/boxes.txt"}
    assert kettle.findings("check", "--lang", "de") == []


@pytest.mark.parametrize("flag", ["--force-regen", "--regen-all"])
def test_regen_flags_never_silence_a_fit_finding(kettle, flag):
    kettle.translate("Kochen", "Wasserkochenlassen")
    kettle.run("generate")
    assert "de/fit" in failed(kettle.pytest(flag))
    assert failed(kettle.pytest(flag)) == {"de/fit"}


@pytest.mark.slow
def test_suite_runs_under_xdist(kettle, tmp_path):
    kettle.flip_pixel("de/home/cold", 9, 9)
    ran = kettle.pytest("-p", "xdist.plugin", "-n", "2", TMPDIR=str(tmp_path))
    assert failed(ran) == {"de/home/cold"}
    assert f"1 failed, {TESTS - 1} passed" in ran.out
    assert not list(tmp_path.glob("pytest-of-*"))  # where it would clean up after other runs


def test_suite_that_cannot_run_is_an_error_without_a_traceback(kettle):
    kettle.append(SCREENS, "not c\n")
    ran = kettle.pytest()
    assert ran.status == 2
    assert f"goldframe: {SCREENS}" in ran.out
    assert ".py:" not in ran.out


def test_plugin_is_silent_and_idle_without_a_config(kettle):
    (kettle / "goldframe.toml").unlink()
    kettle.write(
        "test_own.py", "import sys\ndef test_own(): assert 'goldframe.config' not in sys.modules\n"
    )
    ran = kettle.pytest()
    assert (ran.status, ran.err) == (0, "")
    assert "goldframe" not in ran.out


@pytest.mark.slow
def test_regen_refuses_a_frame_that_is_not_the_same_twice(kettle):
    kettle.add_scenes("noise", "import os\n@scene\ndef any(app): return os.urandom(1024)")
    assert failed(kettle.pytest("--regen-all")) == {"en/noise/any", "de/noise/any"}
    assert not (kettle / "goldens/en/noise").exists()


@pytest.mark.slow
def test_bare_pytest_with_testpaths_finds_a_suite_one_folder_down(kettle):
    kettle.write("../pytest.ini", "[pytest]\ntestpaths = tests\n")
    kettle.write("../tests/test_own.py", "def test_own(): pass\n")
    assert f"\n{TESTS + 1} passed" in kettle.pytest(cwd="..").out

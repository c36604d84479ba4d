import re

import pytest

from tests.goldframe.support.kettle import FRAMES
from tests.goldframe.support.processes import is_gone, wait_until

BLANK = "return bytes(1024)"
INCLUDES = "#include <assert.h>\n#include <signal.h>\n#include <stdlib.h>"


def add_failing_c(kettle, body):
    kettle.add_c("void fail(void)", body, INCLUDES)
    kettle.add_scenes("bad", "@scene\ndef one(app):\n    app.lib.fail()")
    kettle.edit("goldframe.toml", "[tables]", "[scenes]\ntimeout = 1\n[tables]")


@pytest.mark.parametrize(
    ("body", "kind", "cause"),
    [
        ("*(volatile int*)8 = 1;", "crash", "SIGSEGV"),
        ("abort();", "crash", "SIGABRT"),
        ("assert(kettle.cups == 77);", "crash", "kettle.cups == 77"),
        ("exit(0);", "crash", "ended the process with status 0"),
        ("for(volatile int i = 0;;) i = 1;", "hang", "did not finish in 1 s"),
    ],
)
def test_fault_in_c_names_the_scene_and_the_others_still_run(kettle, body, kind, cause):
    add_failing_c(kettle, body)
    report = kettle.run("check", "--json").json
    assert report["frames"] == FRAMES
    found = [(f["kind"], f["frame"], f["file"]) for f in report["findings"]]
    assert found == [(kind, f"{lang}/bad/one", "scenes/bad.py") for lang in ("en", "de")]
    assert cause in report["findings"][0]["message"]


@pytest.mark.slow
def test_hang_is_ended_even_if_the_app_ignores_alarms(kettle):
    add_failing_c(kettle, "signal(SIGALRM, SIG_IGN); for(volatile int i = 0;;) i = 1;")
    assert kettle.kinds("check", "en/bad") == {"hang"}


@pytest.mark.slow
def test_hang_leaves_no_process_behind(kettle):
    add_failing_c(kettle, "for(volatile int i = 0;;) i = 1;")
    kettle.add_scenes(
        "bad",
        "import os, subprocess\n@scene\ndef one(app):\n"
        " child = subprocess.Popen(['sleep', '60'])\n"
        " print(os.getpid(), child.pid, file=open('pids', 'w'), flush=True)\n app.lib.fail()",
    )
    assert kettle.only("hang", "check", "en/bad")["line"] == 7
    worker, child = kettle.read("pids").split()
    wait_until(lambda: is_gone(worker) and is_gone(child))


def test_crash_that_only_a_worst_case_causes_says_so(kettle):
    kettle.edit(
        "src/oled.c",
        "Box box = style.box;",
        "Box box = style.box; if(*text == '-') __builtin_trap();",
    )
    assert "another of its declared" in kettle.only("crash", "check", "en/home/cold")["message"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("1 / 0", "ZeroDivisionError: division by zero"),
        ("raise SystemExit(0)", "SystemExit: 0"),
        ("app.lib.draw_hoem()", "no header in c.headers declares draw_hoem"),
        ("pass", "gave no framebuffer"),
        ("return 7", "gave 7, which is no framebuffer"),
        ("return bytes(1023)", "1023 bytes, but 128x64 in the pages layout takes 1024"),
        ("return app.ffi.NULL", "NULL"),
        ("yield bytes(1024); return bytes(1024)", "would be lost"),
        ("yield from ()", "yielded no page"),
        ("while True: yield bytes(1024)", "more than 999 pages"),
    ],
)
def test_fault_in_a_scene_is_a_finding(kettle, body, cause):
    kettle.add_scenes("bad", f"@scene\ndef one(app):\n    {body}")
    [finding] = kettle.findings("check", "--lang", "en")
    assert (finding["kind"], finding["frame"]) == ("crash", "en/bad/one")
    assert cause in finding["message"]


def test_what_the_app_prints_stays_out_of_the_json(kettle):
    kettle.edit(
        "scenes/home.py", "    app.lib.draw_home()", "    print('x' * 99999); app.lib.draw_home()"
    )
    assert kettle.spawn("goldframe", "check", "--json").json["ok"]


def test_each_scene_starts_from_fresh_globals(kettle):
    kettle.add_c("int count(void)", "static int calls; return ++calls + rand() % 1000;", INCLUDES)
    kettle.add_scenes(
        "fresh", "@scene(each='abc')\ndef run(app, _):\n raise Exception(app.lib.count())"
    )
    messages = [f["message"] for f in kettle.findings("check", "fresh")]
    assert messages == [messages[0]] * 6
    assert re.search(r"Exception: \d+", messages[0])


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (f"@scene\ndef a(app): {BLANK}\n@scene\ndef a(app): {BLANK}", "bad/a is already a scene"),
        (f"@scene\ndef a(app): {BLANK}\n@scene\ndef A(app): {BLANK}", "differs only in case"),
        (f"@scene(each=['../../x'])\ndef a(app, _): {BLANK}", "cannot name a golden"),
        (f"@scene(each=['x-01'])\ndef a(app, _): {BLANK}", "cannot name a golden"),
        (f"@scene(each=[1, '1'])\ndef a(app, _): {BLANK}", "bad/a_1 is already a scene"),
        (f"@scene(each=[])\ndef a(app, _): {BLANK}", "would draw nothing"),
        ("import no_such_module", "bad.py:2: ModuleNotFoundError"),
        ("def", "bad.py:2: SyntaxError"),
        ("import os; os.abort()", "bad.py:2: while the scenes were imported"),
    ],
)
def test_scenes_that_cannot_be_told_apart_or_loaded_are_refused(kettle, source, cause):
    kettle.add_scenes("bad", source)
    said = kettle.refusal()
    assert cause in said
    assert "scenes/bad.py:" in said


@pytest.mark.parametrize(
    ("screen", "cause"),
    [("Home", "differs only in case"), ("more/deep", "subfolder"), ("my-screen", "cannot name")],
)
def test_module_that_cannot_be_a_screen_is_refused(kettle, screen, cause):
    if screen == "Home" and (kettle / "scenes/Home.py").exists():
        pytest.skip("file names ignore case here")
    kettle.add_scenes(screen, f"@scene\ndef other(app): {BLANK}")
    assert cause in kettle.refusal()

"""A firmware with its own main loop, in virtual time."""

import re
from pathlib import Path

import pytest

import goldframe
from tests.goldframe.support.foreign_apps import copy_of, crashes_of
from tests.goldframe.support.kettle import Kettle

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("habits")]

MAIN = "src/main.c"
WAITERS = (
    *("polls_the_clock", "polls_a_flag", "polls_a_flag_and_counts", "polls_a_register"),
    *("sleeps_in_libc", "computes"),
)
PAINTERS = (
    *("draws_with_no_delay", "polls_while_drawing", "sleeps_while_sending_pages"),
    *("clears_after_sending", "clears_after_showing"),
)
SCENE = """
@scene
def uses_{habit}(app):
    app.lib.habit = app.ffi.addressof(app.lib, "{habit}")
    {steps}
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    app = copy_of("habits", tmp_path_factory.mktemp("built"))
    assert app.run("update").status == 0
    return app


@pytest.fixture
def habits(tmp_path, built):
    return Kettle(tmp_path / "habits", built.root)


def add_habits(habits, names, steps):
    habits.add_scenes("habit", "".join(SCENE.format(habit=name, steps=steps) for name in names))


def with_habit(built, name):
    app = goldframe.load(built.root)
    app.lib.habit = app.ffi.addressof(app.lib, name)
    return app.wait(20)


def timings(built):
    found = {}
    for name in WAITERS:
        app = with_habit(built, name)
        turns, ticks = app.lib.turns, app.lib.ticks
        app.wait(1000)
        found[name] = app.lib.turns - turns, app.lib.ticks - ticks
    return found


def test_waiting_costs_the_same_time_however_it_is_done_and_computing_costs_none(built):
    assert timings(built) == dict.fromkeys(WAITERS, (100, 1000))


def answer_from_interrupts(built):
    app = with_habit(built, "works_in_interrupts")
    return app.ffi.string(app.press("ok").lib.label)


def test_empty_main_loop_lets_the_interrupts_do_the_work(built):
    assert answer_from_interrupts(built) == b"pressed"


@pytest.mark.wide
def test_clang_keeps_the_same_time(habits, monkeypatch):
    monkeypatch.setenv("CC", "clang")
    assert timings(habits) == dict.fromkeys(WAITERS, (100, 1000))
    assert answer_from_interrupts(habits) == b"pressed"


def test_debounced_key_counts_each_press_once_and_a_hold_lasts_as_long_as_asked(built):
    app = with_habit(built, "debounces")
    assert app.press("ok", "up", "ok", "ok").lib.presses == 3
    assert app.hold("up", "ok", ms=800).lib.held_ms in (800, 801)


def test_key_stays_down_until_a_busy_firmware_has_read_it(built):
    assert with_habit(built, "reads_keys_seldom").press("ok", "ok", "ok").lib.presses == 3


def test_press_lasts_until_a_slow_firmware_has_shown_its_answer(habits):
    steps = 'yield app.wait(1000); yield app.press("ok"); yield app.wait(5000)'
    add_habits(habits, ["answers_slowly"], steps)
    assert habits.run("update", "--lang", "en").status == 0
    before, after, later = map(Path.read_bytes, sorted((habits / "goldens/en/habit").iterdir()))
    assert before != after == later


def test_board_may_take_keys_by_interrupt_and_ask_the_language_in_a_constructor(habits):
    habits.append(
        "test/board.c",
        '#include "habits.h"\n'
        "void gf_key_changed(int key, int on) { interrupts = 10 * interrupts + 2 * key + on; }\n"
        "__attribute__((constructor)) static void load(void) { language = gf_language(); }\n",
    )
    app = goldframe.load(habits.root, lang="de")
    ticks = app.lib.ticks
    assert (app.press("ok", "up").lib.interrupts, app.lib.language) == (3210, 1)
    assert app.lib.ticks - ticks == 500


def test_loop_that_only_a_key_ends_is_no_hang_and_its_timer_loses_no_tick(built):
    app = goldframe.load(built.root)
    app.lib.is_sampling, ticks = 1, app.lib.ticks
    app.lib.habit = app.ffi.addressof(app.lib, "waits_for_an_edge")
    assert app.wait(5000).lib.ticks - ticks == 5000
    assert app.press("up").lib.edges == 2


@pytest.mark.parametrize(
    ("step", "said"),
    [
        (lambda app: app.press("okay"), "'okay' is not among device.keys.*did you mean ok"),
        (lambda app: app.hold("ok", 800), "write ms=800"),
        (lambda app: app.wait(-1), "-1 is no whole number of milliseconds"),
        (lambda app: app.wait(0.5), "0.5 is no whole number of milliseconds"),
        (lambda app: app.tick(), r"wait\(ms\)"),
    ],
)
def test_wrong_step_is_refused(built, step, said):
    with pytest.raises(ValueError, match=said):
        step(goldframe.load(built.root))


def test_step_ends_on_a_whole_frame_at_any_moment(habits):
    add_habits(habits, PAINTERS, "app.wait(60); yield from (app.wait(1) for _ in range(25))")
    assert habits.run("update", "--lang", "en").status == 0
    pages = [path.read_bytes() for path in (habits / "goldens/en/habit").iterdir()]
    assert pages == [(habits / "goldens/en/plain/start.png").read_bytes()] * 25 * len(PAINTERS)


def test_texts_are_those_of_the_frame_that_was_sent(habits):
    long = 'app.lib.label = kept = app.ffi.new("char[]", b"far too long a label"); app.wait(200)'
    add_habits(habits, PAINTERS, long)
    line = habits.line(MAIN, "lcd_text(0, 1, label)")
    for name in PAINTERS:
        finding = habits.only("overflow", "check", f"en/habit/uses_{name}")
        assert (finding["file"], finding["line"]) == (MAIN, line)


def test_each_way_to_stop_is_said_with_its_line(habits):
    stops = ("waits_for_hardware", "loops_for_ever", "counts_for_ever", "resets", "recurses")
    others = ("quits", "draws_once_and_clears", "loops_in_an_interrupt")
    add_habits(habits, (*stops, *others), "app.wait(400)")
    said = crashes_of(habits, "en/habit/*")
    for name in stops:
        first = habits.line(MAIN, f"void {name}(")
        assert int(re.search(rf"{name}\(\) at {MAIN}:(\d+)", said[name])[1]) - first in range(3)
    assert said["waits_for_hardware"].startswith("is stuck in a loop that no key and no timer ends")
    assert said["counts_for_ever"].startswith("is stuck in a loop")
    assert said["loops_for_ever"].startswith("is stuck in a loop")
    assert re.match(r"is stuck .* loops_for_ever.* systick", said["loops_in_an_interrupt"])
    assert said["resets"].startswith("reset the device in reboot()")
    assert "the stack overflowed" in said["recurses"]
    assert said["quits"] == "main() returned, but a firmware has to run for ever"
    assert "call gf_show() where it sends a frame" in said["draws_once_and_clears"]
    assert habits.only("hang", "check", "en/habit/uses_waits_for_hardware")


def test_slow_look_ahead_is_not_taken_from_the_scenes_time(habits):
    habits.edit("goldframe.toml", "timeout = 20", "timeout = 2")
    slow = "import os, time; os.register_at_fork(after_in_child=lambda: time.sleep(2.1))"
    add_habits(habits, ["waits_for_hardware"], f"{slow}; app.wait(400)")
    said = crashes_of(habits, "en/habit/*")["waits_for_hardware"]
    assert re.match(rf"is stuck .* in waits_for_hardware\(\) at {MAIN}:", said)


def test_scenes_time_runs_on_after_a_look_ahead(habits):
    habits.edit("goldframe.toml", "timeout = 20", "timeout = 2")
    add_habits(habits, ["polls_a_flag"], "app.wait(100); import time; time.sleep(2.5)")
    assert crashes_of(habits, "en/habit/*")["polls_a_flag"].startswith("did not finish in 2 s")


def test_fit_search_tries_every_value_even_in_the_first_frame(kettle):
    kettle.write(
        MAIN,
        '#include "gf_device.h"\n#include "kettle.h"\n#include "oled.h"\n'
        "int main(void) { oled_language = gf_language(); draw_home(); for(;;) gf_sleep(20); }\n",
    )
    kettle.edit("goldframe.toml", "[c]", 'buffer = "oled_buffer"\n[device]\nmain = "main"\n[c]')
    kettle.add_scenes("booted", "@scene\ndef home(app): pass")
    kettle.translate("Kaffee", "Kaffee mit Milch")
    assert "Kaffee mit Milch" in kettle.only("overflow", "check", "de/booted/*")["text"]


def test_sanitizers_survive_the_change_of_stacks_and_still_find_faults(habits):
    habits.edit("goldframe.toml", "[device]", 'flags = ["-fsanitize=address,undefined"]\n[device]')
    overrun = "char few[4]; delay(5); few[turns + 4] = 1; label = few;"
    line = habits.edit(MAIN, "habit = 0;", overrun)
    add_habits(habits, ("polls_a_flag", "quits"), "app.wait(100)")
    said = crashes_of(habits, "en/*")
    assert list(said) == ["quits"]
    assert f"main.c:{line}" in said["quits"]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('main = "main"', 'main = "mian"', "device.main names 'mian', .*did you mean main"),
        ("systick =", "sistick =", "device.timers names 'sistick', .*did you mean systick"),
        ("systick = 1", "systick = 0", "device.timers.systick must be a period"),
        ('"up", "ok"', '"ok", "ok"', "device.keys has ok twice"),
        ('main = "main"', 'platform = "mbed"', "device.platform must be one of arduino"),
        ('main = "main"', 'main = "main"\nplatform = "arduino"', "cannot go with a platform"),
    ],
)
def test_wrong_setting_is_refused_at_its_line(habits, old, new, said):
    line = habits.edit("goldframe.toml", old, new)
    assert re.search(rf"goldframe.toml:{line}: .*{said}", habits.refusal())

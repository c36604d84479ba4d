"""The simulator refuses what the firmware would, and sends keys as the firmware does."""

from functools import cache
from pathlib import Path

import pytest

from simulator import host
from simulator.buttons import Key, Stroke
from simulator.card import Card
from simulator.flipper import SIGNAL_CUSTOM, SIGNAL_EXIT, Flipper
from simulator.machine import Crash

PRESS, RELEASE, SHORT, LONG, REPEAT = Stroke
COMPLAINTS = {
    "failed_open_not_closed": "absent was not closed",
    "read_after_failed_open": "not open for it",
    "foreign_folder": "not in the app's own folder",
    "storage_in_callback": "the draw callback calls storage_common_remove",
    "input_waits": "may wait for a full queue",
    "draw_unlocked": "drawn without its mutex",
    "draw_keeps_mutex": "returns with a mutex held",
    "bitmap_mode_left_on": "bitmap mode is left on",
    "signal_of_no_thread": "set for another thread",
    "signal_waits": "the signal callback calls furi_mutex_acquire",
    "signal_outlives_context": "context has been freed",
    "paint_unlocked": "changed without its mutex",
    "update_under_mutex": "the GUI is called with a mutex held",
    "mutex_taken_twice": "taken twice",
    "spins": "never waits",
    "wrong_layer": "vertical needs Fullscreen",
    "unknown_record": "never returns",
    "malloc_nothing": r"malloc\(0\)",
    "queue_freed_early": "while callbacks can still run",
    "view_port_not_removed": "freed while it is added",
    "view_port_used_after_free": "a ViewPort is used that is NULL, freed",
    "overrun": "overrun",
    "freed_twice": "not allocated",
    "written_after_free": "a freed block was written",
    "record_closed_by_handle": "closes by name",
    "record_left_open": "at exit: Record",
    "file_leaked": "at exit: File",
    "state_leaked": r"at exit: \d+ bytes",
}


@cache
def library():
    return host.build([Path(__file__).with_name("rogue.c")])


def start(fault="", **card):
    machine = host.Host(library())
    machine.write(machine.address_of("fault"), fault.encode() + b"\0")
    return Flipper(machine, "rogue_app", Card(**card))


def events(flipper):
    count, *log = flipper.state
    return [(Key(byte >> 4), Stroke(byte & 15)) for byte in log[:count]]


def strokes(flipper):
    return [stroke for _, stroke in events(flipper)]


def run_to_its_end(flipper):
    flipper.signal(SIGNAL_EXIT)
    flipper.tap(Key.OK, Key.BACK).signal(SIGNAL_EXIT)
    return flipper


def test_an_app_that_keeps_the_rules_runs_to_its_end():
    assert run_to_its_end(start()).has_quit


@pytest.mark.parametrize("fault", COMPLAINTS)
def test_a_broken_rule_is_a_crash(fault):
    with pytest.raises(Crash, match=COMPLAINTS[fault]):
        run_to_its_end(start(fault))


def test_with_no_card_a_failed_open_does_not_hold_its_path():
    assert run_to_its_end(start("failed_open_not_closed", present=False)).has_quit


def test_with_a_card_an_open_that_fails_for_any_reason_holds_its_path():
    with pytest.raises(Crash, match="absent was not closed"):
        start("failed_open_not_closed", failing={0})


def test_a_signal_is_taken_only_if_a_callback_says_so():
    flipper = start()
    assert (flipper.signal(SIGNAL_EXIT), flipper.signal(SIGNAL_CUSTOM)) == (True, False)
    assert not flipper.tap(Key.BACK).signal(SIGNAL_EXIT)


def test_a_tap_is_press_short_release():
    assert strokes(start().hold(Key.OK, 299)) == [PRESS, SHORT, RELEASE]


def test_a_hold_is_long_at_300_ms_and_repeats_every_150():
    flipper = start().press(Key.OK)
    assert [len(strokes(flipper.wait(ms))) for ms in (299, 1, 149, 1, 150)] == [1, 2, 2, 3, 4]
    assert strokes(flipper.release(Key.OK)) == [PRESS, LONG, REPEAT, REPEAT, RELEASE]


def test_two_held_keys_are_timed_apart():
    flipper = start().press(Key.OK).wait(100).press(Key.DOWN).wait(350)
    assert events(flipper)[2:] == [(Key.OK, LONG), (Key.DOWN, LONG), (Key.OK, REPEAT)]


def test_a_key_that_was_down_before_the_view_port_is_not_delivered():
    flipper = start("late_view_port", delay_ms=10).hold(Key.OK, 500)
    assert events(flipper.tap(Key.UP))[0] == (Key.UP, PRESS)


def test_a_full_queue_loses_events_even_a_release():
    flipper = start(delay_ms=10).tap(Key.OK, Key.OK).wait(100)
    assert strokes(flipper) == [PRESS, SHORT, RELEASE, PRESS]


def test_only_a_vertical_view_port_is_upright_with_its_keys():
    upright, sideways = start().tap(Key.UP), start("horizontal").tap(Key.UP)
    assert (events(upright)[0][0], events(sideways)[0][0]) == (Key.UP, Key.LEFT)
    assert upright.screen.getpixel((0, 0)) == upright.gui.panel().getpixel((0, 63)) == 0
    assert sideways.screen.getpixel((0, 0)) != 0

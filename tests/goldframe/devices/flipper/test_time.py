"""Virtual time. What it costs is told by the machine's own count of cycles."""

import pytest

from tests.goldframe.devices.flipper.tricks import keys_for, playing, said_by

pytestmark = pytest.mark.slow

CYCLES_PER_MS = 64_000


def test_time_jumps_while_the_firmware_is_idle(device):
    with playing(device, "sleeps_for_an_hour") as play:
        ms, spent = play.state.ms, play.state.spent
        play.app.wait(3_599_000)
        assert (play.state.ms - ms, play.said) == (3_599_000, ["Tricks"])
        assert play.state.spent - spent < 3_599_000 * CYCLES_PER_MS / 10_000
        play.app.wait(1000)
        assert play.said == ["took 3600000"]


def test_no_timer_is_missed_in_a_jump(device):
    with playing(device, "counts_by_timer") as play:
        play.app.wait(10_000)
        assert play.said == ["counted 101"]


def test_computing_takes_no_time_while_the_device_could_have_done_it_before(device):
    assert said_by(device, "computes_a_little") == ["took 0"]


def test_longer_work_goes_at_the_devices_speed_and_the_step_waits_for_it(device):
    """Of 1,100 ms of work, 100 have been saved up."""
    [took] = said_by(device, "computes_a_lot")
    assert 995 <= int(took.removeprefix("took ")) <= 1015


def test_a_busy_wait_takes_its_time(device):
    assert said_by(device, "waits_busily") == ["took 20"]


def test_a_step_does_not_wait_for_a_thread_that_the_app_has_started(device):
    with playing(device, "works_in_a_thread") as play:
        assert play.said == ["working"]
        play.app.wait(2000)
        assert play.said == ["worked"]


def test_an_app_that_polls_has_not_hung(device):
    with playing(device) as play:
        ms, keys = play.state.ms, keys_for("polls_for_keys")
        play.app.press(*keys)
        assert play.state.ms - ms == 250 * len(keys)
        assert play.app.press("back").has_closed


def test_a_loop_that_a_key_would_end_has_not_hung(tricks):
    tricks.append("goldframe.toml", "hang_ms = 20\npress_ms = 10\nrelease_ms = 40\n")
    with playing(tricks.device(), "spins_until_a_key") as play:
        assert not play.app.wait(10).has_closed
        assert play.app.press("back").has_closed


def test_the_compilers_own_functions_run_in_the_app(device):
    assert said_by(device, "divides_long_numbers") == ["-7000"]

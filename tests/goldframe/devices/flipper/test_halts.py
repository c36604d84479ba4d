"""A crash or a hang is a finding, with what happened and the app's line."""

import pytest

from tests.goldframe.devices.flipper.tricks import Tricks, keys_for, place_of, said_by

pytestmark = pytest.mark.slow

SPINS = "ran for over 0.05 s without waiting or drawing"
LEFT = "crashed: its code was run after it had closed, at"
CRASHES = {
    "fails_a_check": "crashed: a furi_check failed, at",
    "crashes": 'crashed: "no cheese", at',
    "passes_null": "crashed: a furi_check failed, in furi_mutex_acquire(), at",
    "runs_out_of_memory": 'crashed: "out of memory", in malloc(), at',
    "reads_null": "crashed: it read from a NULL pointer, at",
    "writes_null": "crashed: it wrote to a NULL pointer, at",
    "writes_the_flash": "crashed: it wrote to an address near 0x08001000, at",
    "jumps_wildly": "crashed: it jumped to an address near 0x30000000, at",
    "runs_no_instruction": "crashed: it ran something that is no instruction, at",
    "recurses": "crashed: the app's thread overflowed its stack, at",
    "recurses_in_a_thread": "crashed: a thread of the app's overflowed its stack, at",
    "restarts": "restarted the device or switched it off, in furi_hal_power_reset(), at",
    "crashes_in_drawing": "a NULL pointer, in next_code(), under canvas_draw_str(), at",
    "crashes_in_a_method": "crashed: a furi_check failed, at",
    "shares_a_call": "crashed: a furi_check failed, in furi_mutex_acquire(), at",
    **dict.fromkeys(("leaves_a_timer", "leaves_a_thread"), LEFT),
    **dict.fromkeys(("leaves_a_view_port", "leaves_a_listener"), LEFT),
}
HANGS = {
    "loops": f"hung: the app's thread {SPINS}, at",
    "loops_in_drawing": f"hung: the GUI's thread {SPINS}, at",
    "loops_in_input": f"hung: the GUI's thread {SPINS}, at",
    "loops_in_a_timer": f"hung: a service's thread {SPINS}, at",
    "locks_twice": "hung: the app's thread waited for over 0.05 s, in furi_mutex_acquire(), at",
    "keeps_the_guis_mutex": "from the app's callback in 0.05 s, in furi_mutex_acquire(), at",
    "opens_no_record": "hung: the app's thread waited for over 0.05 s, in furi_record_open(), at",
    "waits_for_the_radio": f"hung: the app's thread {SPINS}, at",
    "waits_for_a_register": f"{SPINS}, and reads the register at 0x40013800, at",
}
SCENES = f"""
@scene
def catches(app):
    try:
        app.press{keys_for("crashes")}
    except BaseException:
        pass

@scene
def goes_on_after_closing(app):
    assert app.press{keys_for("closes")}.press("ok").wait(100).has_closed

@scene
def sound(app): pass
"""


@pytest.fixture(scope="module")
def troubled(built_tricks, tmp_path_factory):
    """`report` is what a check found, after an update that wrote what it could."""
    tricks = Tricks(tmp_path_factory.mktemp("troubled") / "tricks", built_tricks.root)
    tricks.append("goldframe.toml", "hang_ms = 50\npress_ms = 10\nrelease_ms = 40\n")
    tricks.add_tricks(["listens_to_the_radio"], screen="radio")
    tricks.add_scenes("other", SCENES)
    assert tricks.run("update", "en/radio", "en/other/sound", "en/other/goes_on*").status == 0
    tricks.add_tricks([*CRASHES, *HANGS], steps='.press("up")')
    tricks.report = tricks.run("check", "--json").json
    return tricks


def finding_of(troubled, scene):
    [finding] = [f for f in troubled.report["findings"] if f["frame"].endswith(f"/{scene}")]
    return finding


@pytest.mark.parametrize("trick", CRASHES | HANGS)
def test_it_has_its_kind_its_words_and_its_line(troubled, trick):
    finding, place = finding_of(troubled, trick), place_of(trick)
    assert finding["kind"] == ("crash" if trick in CRASHES else "hang")
    assert f"{(CRASHES | HANGS)[trick]} {place}" in finding["message"]
    assert f"{finding['file']}:{finding['line']}" == place


@pytest.mark.parametrize(
    ("trick", "comment"),
    [("fails_a_check", "the caller"), ("crashes_in_a_method", "the method's caller")],
)
def test_the_callers_in_the_app_are_named(troubled, trick, comment):
    assert f", called from {place_of(comment)}" in finding_of(troubled, trick)["message"]


def test_a_wait_for_hardware_is_told_by_name(troubled):
    radio = (
        "the sub-GHz radio (furi_hal_subghz_rx_pipe_not_empty()), which goldframe does not model"
    )
    assert radio in finding_of(troubled, "waits_for_the_radio")["message"]
    assert "does not model" not in finding_of(troubled, "loops")["message"]


def test_an_app_that_goes_on_without_its_radio_is_not_passed_in_silence(troubled):
    [note] = [each for each in troubled.report["not_checked"] if each["check"] == "screen"]
    assert "the sub-GHz radio (furi_hal_subghz_rx()), which is not modelled" in note["reason"]
    assert place_of("listens_to_the_radio") == f"{note['file']}:{note['line']}"


def test_a_scene_cannot_hide_a_crash_by_catching_it(troubled):
    assert "no cheese" in finding_of(troubled, "catches")["message"]


def test_the_other_scenes_pass(troubled):
    failed = {finding["frame"].rpartition("/")[2] for finding in troubled.report["findings"]}
    assert failed == {*CRASHES, *HANGS, "catches"}


def test_an_app_that_has_closed_shows_neither_its_last_frame_nor_the_desktop(device):
    with device.start("en") as (app, capture):
        app.press(*keys_for("closes"))
        capture.take_screen()
        pixels, log, _ = capture.picture()
    ink = int.from_bytes(pixels.data).bit_count()
    assert (list(log.texts()), 200 < ink <= 256) == ([], True)


def starting(tricks, letter):
    tricks.append("goldframe.toml", 'card = "card"\n')
    tricks.write("card/start.txt", letter)
    tricks.add_scenes("start", "@scene\ndef first(app): pass")
    return tricks


@pytest.mark.parametrize(
    ("letter", "kind", "words"),
    [
        ("q", "hang", "closed without showing anything"),
        (
            "w",
            "hang",
            "showed nothing in its first 10 s, and waits, in furi_message_queue_get(), at",
        ),
        ("c", "crash", "crashed: a furi_check failed, at tricks.c:"),
    ],
)
def test_an_app_that_never_draws_gets_no_golden_of_the_desktop(tricks, letter, kind, words):
    finding = starting(tricks, letter).only(kind)
    assert words in finding["message"]
    assert finding["file"] == "tricks.c"
    if letter == "w":
        assert f"tricks.c:{finding['line']}" == place_of("never draws")
        assert (tricks.run("update").status, (tricks / "goldens").exists()) == (1, False)


def test_an_app_that_is_slow_to_start_is_waited_for(tricks):
    assert said_by(starting(tricks, "s").device(), None) == ["Tricks"]

import pytest

import goldframe
from tests.goldframe.support.kettle import SCREENS

EXPLORE = ("explore", "--games", "8", "--lang", "de")
AT_THREE_CUPS_IN_THE_MENU = "if(plain->in_menu && plain->kettle.cups == 3)"
LAST = "if(kettle.is_empty)"
SLOW_THEN_STUCK = """
import signal
from time import process_time, sleep

def compute(seconds):
    end = process_time() + seconds
    while process_time() < end: pass

class Driver:
    def __init__(self, app): self.is_armed = False
    def idle(self): pass
    def arm(self): DELAY(0.3); self.is_armed = True
    def fire(self):
        if self.is_armed: signal.raise_signal(signal.SIGALRM)  # the scene's time has run out

def play(app, rng):
    yield from [("idle",), ("arm",), ("fire",)]
"""


def events_of(finding):
    return sorted(line.strip() for line in finding["scene"].splitlines()[2:])


def test_state_turns_waits_and_holds_into_ticks_and_loses_no_millisecond(kettle):
    kettle.make_playable()
    app = goldframe.load(kettle.root).wait(60).wait(40).hold("up", ms=50)
    assert (app.state.kettle.degrees, app.state.kettle.cups) == (20 + 150 // 25, 2)


def test_sound_app_is_clean_and_the_same_seed_plays_the_same_games(kettle):
    kettle.make_playable()
    first, second, other = (kettle.run(*EXPLORE, "--seed", seed, "--json").json for seed in "112")
    assert (first["ok"], first["games"], first["frames"]) == (True, 8, 8 * 301)
    assert first["distinct"] == second["distinct"] != other["distinct"]


@pytest.mark.parametrize(
    ("kind", "code"),
    [
        ("collision", "oled_fill((Box){4, 55, 80, 1}, 1);"),
        ("offscreen", "oled_fill((Box){126, 30, 3, 1}, 1);"),
        ("overflow", "oled_text((Box){100, 30, 9, 7}, gf_phrase(STR_HELP_TITLE), 1, 1);"),
        ("placeholder", "oled_text((Box){100, 30, 20, 7}, str_number_degrees(101), 1, 1);"),
    ],
)
def test_planted_fault_is_shrunk_to_a_scene_that_fails_check(kettle, kind, code):
    kettle.make_playable()
    kettle.edit(SCREENS, LAST, f"if(kettle.cups == 4) {code} {LAST}")
    finding = kettle.only(kind, *EXPLORE)
    assert events_of(finding) == ["app.press('up')", "for _ in range(3):"]
    assert kettle.findings() == []
    kettle.add_scenes("found", finding["scene"])
    assert kind in kettle.kinds()


@pytest.mark.parametrize(
    ("kind", "code"), [("crash", "abort();"), ("hang", "for(volatile int i = 0;;) i = 1;")]
)
@pytest.mark.slow
def test_death_is_shrunk_too(kettle, kind, code):
    kettle.make_playable(f"{AT_THREE_CUPS_IN_THE_MENU} {code}")
    kettle.append("goldframe.toml", "[scenes]\ntimeout = 0.5\n")
    finding = kettle.only(kind, "explore", "--games", "1", "--lang", "de", "--seed", "3")
    assert events_of(finding) == ["app.press('ok')", "app.press('up')", "app.press('up')"]


@pytest.mark.parametrize("delay", ["compute", "sleep"])
def test_event_that_is_only_slow_is_not_taken_for_the_hang(kettle, delay):
    kettle.make_playable()
    settings = '[scenes]\ndriver = "_slow.Driver"\n[explore]\nplayer = "_slow.play"\n'
    kettle.append("goldframe.toml", settings)
    kettle.write("scenes/_slow.py", SLOW_THEN_STUCK.replace("DELAY", delay))
    finding = kettle.only("hang", "explore", "--games", "1", "--lang", "de")
    assert events_of(finding) == ["driver.arm()", "driver.fire()"]


def test_changing_the_language_in_play_is_no_fault(kettle):
    kettle.make_playable("if(key == OK) plain->language ^= 1;")
    assert kettle.findings(*EXPLORE) == []


def test_app_may_bring_its_own_player(kettle):
    kettle.make_playable()
    kettle.append("goldframe.toml", '[explore]\nplayer = "_player.play"\n')
    kettle.write(
        "scenes/_player.py",
        "def play(app, rng):\n yield 'tick', 3\n yield 'press', 'up'\n yield 'press', 'sideways'",
    )
    finding = kettle.only("crash", *EXPLORE)
    assert "'sideways' is not among state.keys" in finding["message"]
    assert events_of(finding) == ["app.press('sideways')"]


def test_app_without_a_state_cannot_be_explored(kettle):
    assert "needs a [state]" in kettle.refusal("explore")


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("((Plain*)plain)->in_menu ^= 1;", "plain_render() changed the state"),
        ("pixels[sizeof oled_buffer] = 0;", "plain_render() wrote outside the framebuffer"),
    ],
)
def test_render_must_keep_to_its_framebuffer(kettle, code, cause):
    kettle.make_playable()
    kettle.edit("src/plain.c", "memcpy(", f"{code} memcpy(")
    kettle.add_scenes("plain", "@scene\ndef one(app): app.press('up').tick(5)")
    assert kettle.only("crash", "check", "en/plain")["message"] == cause


def test_pixels_that_render_leaves_unpainted_change_the_frame(kettle):
    kettle.make_playable()
    kettle.add_scenes("plain", "@scene\ndef one(app): pass")
    kettle.run("update")
    kettle.edit("src/plain.c", "sizeof oled_buffer", "sizeof oled_buffer - 1")  # a blank byte
    assert kettle.kinds() == {"changed"}

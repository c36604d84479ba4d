"""Routes, written as scenes."""

from __future__ import annotations

import random
import re
from pathlib import Path

import pytest

from goldframe.config.read import find_config
from goldframe.scenes.routes import Step, scene_name, scene_source

ROOT = Path(__file__).parents[3]
KETTLE, JOKERI = find_config(ROOT / "examples/minimal"), find_config(ROOT)
UP, OK, ODD = (Step("press", (key,)) for key in ("up", "ok", 'a "b" \\ ღ'))
BOTH, WAIT = Step("hold", ("up", "ok"), 800), Step("wait", ms=500)


class Notes(list):
    def press(self, *keys):
        self.extend(Step("press", (key,)) for key in keys)

    def hold(self, *keys, ms):
        self.append(Step("hold", keys, ms))

    def wait(self, ms):
        self.append(Step("wait", ms=ms))


def defined_by(source):
    names = {"scene": lambda function: function}
    exec(source, names)
    return names["it"]


def test_a_route_reads_as_calls_and_loops():
    assert scene_source(JOKERI, "it", [UP, UP, BOTH, *[OK, WAIT] * 400, OK], "Far in.") == (
        "@scene(driver=False)\n"
        "def it(app):\n"
        '    """Far in."""\n'
        '    app.press("up", "up")\n'
        '    app.hold("up", "ok", ms=800)\n'
        "    for _ in range(400):\n"
        '        app.press("ok")\n'
        "        app.wait(500)\n"
        '    app.press("ok")\n'
    )


def test_a_written_route_takes_the_same_steps():
    rng = random.Random(1)
    for _ in range(200):
        route = []
        for _ in range(rng.randrange(5)):
            route += rng.choices([UP, OK, ODD, BOTH, WAIT], k=rng.randrange(20)) * rng.randrange(6)
        defined_by(scene_source(KETTLE, "it", route))(taken := Notes())
        assert taken == route


@pytest.mark.parametrize("text", ['"', 'a """ b """"', "a\\", "a\nb\0\u2028", "მენიუ"])
def test_a_docstring_stays_text(text):
    assert defined_by(scene_source(KETTLE, "it", [], text)).__doc__ == text


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("New game!", "new_game"),
        ("მენიუ", "meniu"),
        ("设置", "shezhi"),
        ("", "screen"),
        ("3 cups", "screen_3_cups"),
        ("Continue", "screen_continue"),
        ("Range", "screen_range"),
        ("AUX", "screen_aux"),
        ("Menu", "menu_3"),
    ],
)
def test_any_words_give_a_valid_name(words, name):
    assert scene_name(words, ["MENU", "menu_2"]) == name
    assert re.fullmatch(r"\w{1,100}", scene_name(words * 50), re.ASCII)

"""Anti-aliased texts on any background, by each way in which an app can report them."""

import pytest

from tests.goldframe.colour.conftest import quick_builds
from tests.goldframe.support.kettle import Kettle
from tests.goldframe.support.scripted import Scripted

SOURCE = "src/kiosk.c"
GROUNDS = {"plain": "plain()", "gradient": "gradient()", "picture": "picture(1)"}
# These hold on each of those grounds, by a hook and by GF_PIXEL. `{}` paints the ground again.
SOUND = {
    "fitting": "label(2, 0, 'Eighteen letters..')",
    "side_by_side": "label(0, 0, 'Left'); ink(YELLOW); value(28, 0, 'Right'); label(0, 9, 'Under')",
    "in_a_gap": "label(0, 0, 'Temp:    C'); value(42, 0, '21')",
    "underlined": "label(0, 0, 'Title'); bar(0, 8, 128, 1, WHITE)",
    "across_a_bar": "bar(0, 0, 60, 12, RED); label(30, 1, 'Progress')",
    "on_a_rule": "bar(0, 3, 128, 1, RED); label(30, 1, 'On a grid')",
    "shadow": "ink(BLACK); label(3, 3, 'Shadow'); ink(WHITE); value(2, 2, 'Shadow')",
    "twice": "label(0, 0, 'Twice'); value(0, 0, 'Twice'); value(0, 0, 'Twice')",
    "recoloured": "label(0, 0, 'Chosen'); ink(YELLOW); value(0, 0, 'Chosen')",
    "spaces": "label(0, 0, '    '); label(0, 20, 'Shown')",
    "dimmed": "label(0, 0, 'Dimmed'); shade(128, 48)",
    "repainted": "label(0, 0, 'Repainted, and far too long'); {}; label(3, 2, 'Ok')",
    "under_a_popup": "label(0, 10, 'Under the popup'); popup(); bar(40, 0, 80, 30, RED)",
}
FAULTY = {
    "too_long": ("label(0, 0, 'A label that is too long')", "overflow label", "168 px, has 128"),
    "overprinted": ("label(0, 0, 'Abbrechen'); value(45, 2, 'Ok')", "collision label", ""),
    "in_two_colours": (
        "label(0, 0, 'Speichern'); ink(YELLOW); value(45, 2, 'Ok')",
        "collision label",
        "",
    ),
    "covered": ("label(0, 0, 'Half wiped'); bar(30, 0, 90, 9, RED)", "collision label", "painted"),
    "struck": ("label(0, 0, 'Struck'); slant(0, RED)", "collision label", "painted over"),
    "into_icon": ("bar(50, 0, 9, 9, RED); label(0, 0, 'Into an icon')", "collision label", "touch"),
    "unseen": (
        "bar(0, 0, 128, 12, RED); ink(RED); label(2, 1, 'Unseen')",
        "invisible label",
        "is drawn in its background's colour",
    ),
    "unseen_when_chosen": (
        "value(2, 1, 'Row'); popup(); bar(0, 0, 128, 12, WHITE); label(2, 1, 'Row')",
        "invisible label",
        "is drawn in its background's colour",
    ),
    "leaves_its_bar": (
        "bar(0, 0, 128, 12, WHITE); bar(0, 0, 63, 12, RED); label(0, 1, 'Past the red bar')",
        "invisible label",
        "partly, from 63,1, in its",
    ),
}
ERASE = "ink(NAVY); label(0, 0, '25 C'); ink(WHITE)"
MARKS = "ink(NAVY); label(0, 0, '>'); ink(WHITE); label(0, 10, '>'); ink(NAVY); label(0, 20, '>')"
# Habits on a plain ground, each with the ways of reporting under which nothing is said of it.
HABITS = {
    "erased": ("value(0, 0, '25 C'); ink(NAVY); label(0, 0, '25 C')", "hook watched"),
    "erased_for_the_next": (
        f"value(0, 0, '25 C'); {ERASE}; value(0, 0, '31 C')",
        "hook watched pixels line",
    ),
    "nothing_to_erase": (f"{ERASE}; value(0, 0, '31 C')", "hook watched pixels line"),
    "cursor_in_each_row": (MARKS, "hook watched pixels fills line"),
    "printed_and_erased": ("printed(0, 0, 'Gone'); ink(NAVY); printed(0, 0, 'Gone')", "hook"),
    "next_value": ("paper(NAVY); value(0, 0, '88 C'); value(0, 0, '31 C')", "hook watched"),
    "printed_next": ("paper(RED); printed(0, 0, '88 C'); printed(0, 0, '31 C')", "hook"),
    "on_its_own_paper": ("paper(WHITE); ink(NAVY); label(0, 0, 'Inverse')", "hook watched fills"),
    "other_picture": ("picture(1); label(0, 0, 'Old'); picture(2); value(2, 2, 'New')", "hook"),
    "half_dimmed": ("label(0, 0, 'Half dimmed'); shade(40, 20)", "hook"),
    "cleared": ("label(0, 0, 'Old'); gradient(); value(60, 20, 'New')", "hook watched fills"),
}
UNSEEN = "ink(NAVY); label(2, 1, 'Unseen')"
OTHERS = {
    "opaque_hook": "paper(RED); ink(RED); label(2, 1, 'Opaque')",
    "printed_hook": "ink(NAVY); printed(2, 1, 'Printed')",
    "erased_pixels": HABITS["erased"][0],
    "left_over_hook": "paper(NAVY); value(0, 0, '777'); value(0, 0, '88')",
    "own_colour_hook": "label(0, 0, 'Crossed'); bar(19, 0, 2, 20, WHITE)",
    **{f"plainly_unseen_{way}": UNSEEN for way in ("watched", "fills", "line")},
}
WAYS = {
    "hook": "BY_HOOK",
    "watched": "BY_ONE_LINE",
    "pixels": "BY_PIXELS",
    "fills": "BY_ONE_LINE_AND_FILLS",
    "line": "BY_ONE_LINE",
}
WATCHED = ("hook", "watched")


def every_script():
    cases = SOUND | {name: case[0] for name, case in FAULTY.items()}
    for name, steps in cases.items():
        for ground, paint in GROUNDS.items():
            for way in ("hook", "pixels"):
                yield f"{name}_{ground}_{way}", f"{paint}; {steps.format(paint)}"
    for name, (steps, ways) in HABITS.items():
        yield from ((f"{name}_{way}", f"plain(); {steps}") for way in ways.split())
    yield from ((name, f"plain(); {steps}") for name, steps in OTHERS.items())


@pytest.fixture(scope="module")
def run_of(tmp_path_factory, built_kiosk):
    """Gives the run that has a case: one with the hooks and screen.buffer, or one with neither."""
    scripts = {True: {}, False: {}}
    for name, steps in every_script():
        way = name.rpartition("_")[2]
        shown = "" if way in WATCHED else "; shown = frame()"
        scripts[way in WATCHED][name] = f"report({WAYS[way]}); {steps}{shown}"
    apps = {
        each: Kettle(tmp_path_factory.mktemp("t") / "app", built_kiosk.root) for each in scripts
    }
    apps[False].edit("goldframe.toml", 'buffer = "tft_pixels"', "")
    (apps[False] / "test/hooks.c").write_text("")
    (apps[False] / "scenes/home.py").unlink()
    with quick_builds():
        runs = {each: Scripted(apps[each], scripts[each]) for each in scripts}
    return lambda name: runs[name.endswith(WATCHED)]


def on_each_ground(name):
    return [f"{name}_{ground}_{way}" for ground in GROUNDS for way in ("hook", "pixels")]


def said_of(run_of, names):
    return {name: said for name in names if (said := run_of(name).said(name))}


@pytest.mark.parametrize("name", SOUND)
def test_nothing_is_said_of_a_sound_screen(run_of, name):
    assert said_of(run_of, {*on_each_ground(name)} - {"dimmed_picture_pixels"}) == {}


@pytest.mark.parametrize("name", FAULTY)
def test_fault_is_named_at_the_apps_line_on_any_background(run_of, name):
    _, expected, words = FAULTY[name]
    kind, function = expected.split()
    for case in on_each_ground(name):
        run = run_of(case)
        place = SOURCE, run.app.line(SOURCE, f" {function}(")
        kinds = {(said.where, said.kind) for said in run.said(case) if said.kind != "offscreen"}
        assert kinds == {("findings", kind)}, case
        assert any(words in said.message and said.place == place for said in run.said(case)), case


@pytest.mark.parametrize("name", HABITS)
def test_habit_that_draws_in_the_backgrounds_colour_is_no_fault(run_of, name):
    assert said_of(run_of, [f"{name}_{way}" for way in HABITS[name][1].split()]) == {}


@pytest.mark.parametrize(
    ("name", "expected", "words"),
    [
        ("opaque_hook", "invisible label", "background's colour"),
        ("printed_hook", "invisible printed", "background's colour"),
        ("plainly_unseen_watched", "invisible label", "background's colour"),
        ("plainly_unseen_fills", "invisible label", "background's colour"),
        ("plainly_unseen_line", "not_checked invisible label", "either erased or"),
        ("erased_pixels", "not_checked invisible label", "either erased or"),
        ("dimmed_picture_pixels", "not_checked overflow shade", "may still show"),
        ("left_over_hook", "warnings collision value", "leaves a part"),
        ("own_colour_hook", "collision label", "touches"),
    ],
)
def test_what_is_said_depends_on_what_can_be_known(run_of, name, expected, words):
    run_of(name).expect(name, expected, words, SOURCE)


def test_blinking_text_can_be_exempted(kiosk):
    kiosk.add_scenes("blink", "@scene\ndef off(app): app.lib.ink(0); app.lib.value(0, 0, b'12')")
    kiosk.run("update")
    assert kiosk.kinds() == {"invisible"}
    kiosk.append("goldframe.toml", f'[[exempt]]\nat = "{SOURCE}"\nreason = "It blinks."\n')
    assert kiosk.findings() == []

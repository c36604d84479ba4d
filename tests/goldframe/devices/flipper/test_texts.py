"""The checks of texts, which need no config, and the lines that pixels are blamed on."""

from operator import itemgetter

import pytest

from tests.goldframe.devices.flipper.tricks import Tricks, place_of, playing

pytestmark = pytest.mark.slow

FAULTS = {
    "runs_off_the_right": [("overflow", "HHH", "runs_off_the_right")],
    "runs_off_the_top": [("overflow", "HIGH", "runs_off_the_top")],
    "runs_off_upright": [("overflow", "Fits in landscape", "runs_off_upright")],
    "runs_off_turned": [("overflow", "Down and down and down", "runs_off_turned")],
    "overprints": [("collision", "Score", "overprints")],
    "lacks_letters": [("glyph", "Łódź", "lacks_letters")] * 2,
    "lacks_letters_in_its_own_font": [("glyph", "ooxo", "lacks_letters_in_its_own_font")],
    "breaks_a_line": [("glyph", "One\n", "breaks_a_line")],
    "crowds_its_buttons": [("collision", "Previous page", "crowds_its_buttons")],
    "hands_over_bad_texts": [
        ("glyph", "Żubr", "the label"),
        ("overflow", "A header", "the header"),
    ],
}
SOUND = (
    "fills_the_screen",
    "casts_a_shadow",
    "opens_a_dialog",
    "sets_side_by_side",
    "fills_text_boxes",
)
DOUBTS = {
    "scrolls_a_list": "seems to be a row of a list",
    "scrolls_sideways": "seems to scroll sideways",
    "overfills_a_text_box": 'a text box seems to have no room for what follows "{Two}"',
    "writes_too_much": "has more texts than can be recorded",
}


@pytest.fixture(scope="module")
def drawn(built_tricks, tmp_path_factory):
    """`report` is what a check found after an update, and after two pixels were changed."""
    tricks = Tricks(tmp_path_factory.mktemp("drawn") / "tricks", built_tricks.root)
    tricks.add_tricks([*FAULTS, *SOUND, *DOUBTS])
    tricks.add_tricks(["fills_the_screen"], screen="frame")
    tricks.add_tricks(["fills_the_screen"], screen="dot")
    tricks.run("update")
    tricks.flip_pixel("en/frame/fills_the_screen", 69, 25)
    tricks.flip_pixel("en/dot/fills_the_screen", 100, 5)
    tricks.report = tricks.run("check", "--json").json
    return tricks


def of_frame(entries, frame):
    return [each for each in entries if each.get("frame") == f"en/{frame}"]


def where(entry):
    return f"{entry['file']}:{entry['line']}"


@pytest.mark.parametrize("trick", FAULTS)
def test_a_bad_text_is_found_at_its_line(drawn, trick):
    found = sorted(of_frame(drawn.report["findings"], f"trick/{trick}"), key=itemgetter("kind"))
    assert len(found) == len(FAULTS[trick])
    for finding, (kind, start, comment) in zip(found, FAULTS[trick], strict=True):
        assert (finding["kind"], where(finding)) == (kind, place_of(comment))
        assert finding["text"].startswith(start)


@pytest.mark.parametrize(
    ("trick", "words"),
    [
        ("runs_off_the_right", "needs 17 px, has 16"),
        ("runs_off_the_top", "begins 2 px above the screen"),
        ("runs_off_upright", "has 64 to the screen's edge"),
        ("runs_off_turned", "px of height, has 62"),
        ("overprints", 'runs into "100"'),
        ("lacks_letters", "has U+0141 LATIN CAPITAL LETTER L WITH STROKE, which the font lacks"),
        ("lacks_letters_in_its_own_font", "has U+0078"),
        ("breaks_a_line", "has U+000A"),
        ("crowds_its_buttons", 'runs into "The next page"'),
    ],
)
def test_the_message_says_what_is_wrong(drawn, trick, words):
    assert words in of_frame(drawn.report["findings"], f"trick/{trick}")[0]["message"]


@pytest.mark.parametrize("trick", SOUND)
def test_what_is_meant_is_no_fault_and_no_doubt(drawn, trick):
    assert (drawn / f"goldens/en/trick/{trick}.png").exists()
    assert of_frame(drawn.report["findings"] + drawn.report["not_checked"], f"trick/{trick}") == []


@pytest.mark.parametrize("trick", DOUBTS)
def test_what_cannot_be_known_is_said(drawn, trick):
    [doubt] = of_frame(drawn.report["not_checked"], f"trick/{trick}")
    assert DOUBTS[trick] in doubt["reason"]
    assert of_frame(drawn.report["findings"], f"trick/{trick}") == []


@pytest.mark.parametrize(("shape", "at"), [("frame", "69,25"), ("dot", "100,5")])
def test_one_wrong_pixel_is_blamed_on_the_call_that_drew_it(drawn, shape, at):
    [finding] = of_frame(drawn.report["findings"], f"{shape}/fills_the_screen")
    assert (finding["kind"], where(finding)) == ("changed", place_of(f"the {shape}"))
    assert f"1 pixel differs at {at}" in finding["message"]


def test_to_look_for_motion_leaves_the_device_as_it_was(device):
    with playing(device, "runs_off_the_right") as play:
        before = play.state.ms, play.state.frames, bytes(play.state.ram)
        assert len(play.picture().log.errors()) == 1
        assert (play.state.ms, play.state.frames, bytes(play.state.ram)) == before

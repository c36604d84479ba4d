"""Which of an app's own strings are worth a frame."""

import pytest

from goldframe.discover.sights import _Call

MENU = ["Min temp", "Max temp", "Sleep", "Sleep time", "Units", "Language", "Reset", "About"]
MARQUEE = "Sets the temperature at which the tip sleeps"


def counted(strings):
    call = _Call()
    return [string for string in strings if call.counts(string)]


def test_every_item_of_a_menu_counts():
    assert counted(MENU * 2) == MENU * 2


@pytest.mark.parametrize(
    "strings",
    [
        [f"+{n}C-".translate(str.maketrans("0123456789", "qrstuvwxyz")) for n in range(100, 451)],
        [f"Name: {a}{b}" for a in "ABCDEFGH" for b in "ABCDEFGH"],
        [MARQUEE[at : at + 12] for at in range(len(MARQUEE) - 12)],
        [MARQUEE[:end] for end in range(4, len(MARQUEE))],
    ],
    ids=["number in glyph indices", "name being chosen", "marquee", "typewriter"],
)
def test_few_of_a_changing_text_count(strings):
    assert 1 <= len(counted(strings)) <= 5

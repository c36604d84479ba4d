"""Which frames count as caught in a transition. Each letter is a picture, 50 ms after the last."""

import pytest

from goldframe.discover.transitions import ms_until_still


@pytest.mark.parametrize(
    ("pictures", "ms"),
    [
        ("abcdddddddd", 150),
        ("abcddeffffff", 300),
        ("aaaaaaaaaaa", 0),
        ("abbbbbbaaaa", 0),
        ("abababababa", 0),
        ("abcdefghijk", 0),
    ],
    ids=["slide", "slide that eases out", "still", "blinking", "flickering", "game"],
)
def test_a_transition_moves_at_once_and_then_rests(pictures, ms):
    assert ms_until_still(pictures) == ms

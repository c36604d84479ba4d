"""Keys go through the firmware's own input service."""

import pytest

from tests.goldframe.devices.flipper.tricks import playing

pytestmark = pytest.mark.slow


@pytest.fixture
def play(device):
    """It lists each event as a key's letter and then p, r, s, l, or + for a repeat."""
    with playing(device, "lists_keys") as play:
        yield play


def test_a_press_is_short(play):
    play.app.press("ok", "back")
    assert play.said[0] == "OpOsOrBpBsBr"


def test_a_hold_is_long_and_then_repeats(play):
    play.app.hold("up", ms=650)
    assert play.said[:2] == ["UpUlU+U+Ur", " 300 450 600"]


@pytest.mark.parametrize(("ms", "events"), [(2, "Keys"), (295, "OpOsOr"), (305, "OpOlOr")])
def test_the_firmware_decides_what_a_time_means(play, ms, events):
    play.app.hold("ok", ms=ms)
    assert play.said[0] == events


def test_two_keys_are_held_together(play):
    play.app.hold("left", "ok", ms=320)
    events = [play.said[0][at : at + 2] for at in range(0, 12, 2)]
    assert [{*events[at : at + 2]} for at in (0, 2, 4)] == [{f"L{t}", f"O{t}"} for t in "plr"]


@pytest.mark.parametrize(
    ("turned", "size"),
    [
        ("", (128, 64)),
        ("_flipped", (128, 64)),
        ("_upright", (64, 128)),
        ("_upright_flipped", (64, 128)),
    ],
)
def test_the_frame_is_upright_and_an_arrow_points_as_it_does_beside_the_frame(device, turned, size):
    def corner(play):
        pixels = play.picture().pixels
        step = pixels.size[0] // 8
        return [pixels.data[row * step :][:8] for row in range(64)]

    with playing(device, "lists_keys") as plain:
        wanted = corner(plain)
    with playing(device, f"lists_keys{turned}") as play:
        assert (play.picture().pixels.size, corner(play)) == (size, wanted)
        assert any(map(any, wanted))
        play.app.press("up", "right", "down", "left")
        assert play.said[0][::6] == "URDL"


def test_a_key_that_a_flipper_lacks_is_named(play):
    with pytest.raises(ValueError, match="'enter' is not among a Flipper's keys; they are up, "):
        play.app.press("enter")
    with pytest.raises(ValueError, match="write ms=500"):
        play.app.hold("ok", 500)
    with pytest.raises(ValueError, match=r"wait\(ms\)"):
        play.app.tick()

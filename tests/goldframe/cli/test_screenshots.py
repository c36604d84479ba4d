import pytest
from PIL import Image, PngImagePlugin

from goldframe.model.mono_frame import MonoFrame
from goldframe.output.screenshots import screenshot_of
from tests.goldframe.support.dial import Dial

ORANGE, BLACK = (254, 138, 44), (0, 0, 0)
SHOT = "screenshots/en-dots-dot.png"
SCENES = """
@scene
def dot(app): return bytes([1]) + bytes(1023)
@scene
def other(app): return bytes(1024)
"""


def ink_of(image):
    assert (image.size, image.mode) == ((512, 256), "RGB")
    assert sorted(image.getcolors()) == [(16, BLACK), (512 * 256 - 16, ORANGE)]
    return image.getchannel("R").point(lambda red: not red).getbbox()


@pytest.mark.parametrize(
    ("size", "square"), [((128, 64), (4, 0, 8, 4)), ((64, 128), (0, 248, 4, 252))]
)
def test_second_pixel_is_a_black_square_where_the_panel_has_it(size, square):
    assert ink_of(screenshot_of(MonoFrame(size, b"\x40" + bytes(1023)))) == square


def test_screenshots_replace_only_their_own_files_and_stay_out_of_the_goldens(kettle):
    kettle.add_scenes("dots", SCENES)
    ran = kettle.run("screenshots", "en/dots/dot")
    assert (ran.status, "asks for captures from a device" in ran.out) == (0, True), ran.err
    assert [path.name for path in (kettle / "screenshots").iterdir()] == ["en-dots-dot.png"]

    kettle.edit("scenes/dots.py", "[1]", "[2]")
    assert f"wrote {SHOT}" in kettle.run("screenshots", "en/dots/dot").out
    with Image.open(kettle / SHOT) as image:
        assert ink_of(image) == (0, 4, 4, 8)
        texts = PngImagePlugin.PngInfo()
        texts.add_text("Software", image.info["Software"])
        image.putpixel((99, 99), BLACK)
        image.save(kettle / SHOT, pnginfo=texts)

    (kettle / "link").symlink_to("goldens/en")
    before = kettle.snapshot()
    assert f"{SHOT} is not as goldframe wrote it" in kettle.refusal("screenshots", "dots")
    assert "is among the goldens" in kettle.refusal("screenshots", "dots", "--out", "link/shots")
    assert not kettle.changes_since(before)


def test_another_screen_is_refused(tmp_path):
    said = Dial.new(tmp_path).refusal("screenshots", "dial")
    assert "128x64 or 64x128 in 1-bit, but this screen is 8x8" in said

"""Each grey and colour layout is stated here a second time, as a datasheet would."""

import io
import random

import pytest
from PIL import Image

from goldframe.goldens import png
from goldframe.model.layouts import COLOUR_LAYOUTS
from goldframe.plugin.frames import read_frame, turned
from tests.goldframe.support.foreign_apps import copy_of

WIDTH, HEIGHT = 11, 5
BITS = {"grey2": [2], "grey4": [4], "grey8": [8], "rgb565": [5, 6, 5], "rgb888": [8, 8, 8]}
BITS["rgb565be"] = BITS["rgb565"]
TURNS = {  # and whether it is inverted
    "grey2": (90, "x", False),
    "grey4": (0, None, True),
    "grey8": (180, None, False),
    "rgb565": (0, None, False),
    "rgb565be": (270, "y", True),
    "rgb888": (0, "x", False),
}


def noise(layout):
    """Each pixel's levels. The first is black, and the second is white."""
    chance = random.Random(1)
    levels = {
        (x, y): [chance.getrandbits(bits) for bits in BITS[layout]]
        for y in range(HEIGHT)
        for x in range(WIDTH)
    }
    white = [2**bits - 1 for bits in BITS[layout]]
    return levels | {(0, 0): [0] * len(white), (1, 0): white}


def framebuffer(layout, levels, padding="0"):
    rows = b""
    for y in range(HEIGHT):
        fields = (zip(levels[x, y], BITS[layout], strict=True) for x in range(WIDTH))
        digits = "".join(f"{level:0{bits}b}" for pixel in fields for level, bits in pixel)
        digits += padding * (-len(digits) % 8)
        rows += int(digits, 2).to_bytes(len(digits) // 8)
    return bytes(rows[at ^ 1] for at in range(len(rows))) if layout == "rgb565" else rows


def assert_shows(data, layout, levels):
    rotate, flip, inverted = TURNS[layout]
    with Image.open(io.BytesIO(data)) as golden:
        image = golden.convert("RGB")
    for (x, y), pixel in levels.items():
        width, height = WIDTH, HEIGHT
        for _ in range(rotate // 90):
            x, y, width, height = height - 1 - y, x, height, width
        at = width - 1 - x if flip == "x" else x, height - 1 - y if flip == "y" else y
        for shown, level, bits in zip(image.getpixel(at), pixel, BITS[layout], strict=False):
            exact = 255 * abs(inverted - level / (2**bits - 1))
            assert abs(shown - exact) < (0.01 if exact in (0, 255) else 1)
    assert image.size == (width, height)


def in_the_fixture(layout, levels):
    rotate, flip, inverted = TURNS[layout]
    frame = read_frame(framebuffer(layout, levels, "1"), (WIDTH, HEIGHT), layout, inverted)
    return png.encode(turned(frame, rotate, flip))


@pytest.mark.parametrize("layout", COLOUR_LAYOUTS)
def test_fixture_reads_each_pixel_where_the_layout_states(layout):
    assert_shows(in_the_fixture(layout, noise(layout)), layout, noise(layout))


@pytest.fixture(scope="module")
def bare(tmp_path_factory):
    app = copy_of("bare", tmp_path_factory.mktemp("foreign"))
    app.add_scenes("screen", "@scene\ndef noise(app): return open('noise.bin', 'rb').read()")
    return app


@pytest.mark.parametrize("layout", COLOUR_LAYOUTS)
def test_suite_writes_the_same_golden_and_the_least_step_fails(bare, monkeypatch, layout):
    """Each layout also finds the golden of the one before, and replaces it."""
    monkeypatch.setenv("CFLAGS", "-O0")
    rotate, flip, inverted = TURNS[layout]
    screen = f'width = {WIDTH}\nheight = {HEIGHT}\nlayout = "{layout}"\nrotate = {rotate}\n'
    screen += f"inverted = {str(inverted).lower()}\n" + f'flip = "{flip}"\n' * bool(flip)
    bare.write("goldframe.toml", f'[screen]\n{screen}[c]\nsources = ["bare.c"]\n')
    levels = noise(layout)
    (bare / "noise.bin").write_bytes(framebuffer(layout, levels))
    ran = bare.run("update")
    assert (ran.status, "replaced" in ran.out) == (0, False)
    assert "invisible" in ran.out.splitlines()[-2].partition("(no GF_TEXT)")[0]
    assert (bare / "goldens/en/screen/noise.png").read_bytes() == in_the_fixture(layout, levels)
    levels[WIDTH - 1, HEIGHT - 1][-1] ^= 1
    (bare / "noise.bin").write_bytes(framebuffer(layout, levels, "1"))
    assert bare.only("changed")["message"].startswith("1 pixel differs")

"""Each layout is stated here a second time, as a datasheet would, and compared through Pillow."""

import random

import pytest
from PIL import Image

from goldframe.model.layouts import LAYOUTS, ONE_BIT_LAYOUTS, read_framebuffer
from tests.goldframe.support.foreign_apps import copy_of
from tests.marks import SLOW, WIDE

BYTE_AND_MASK = {
    "xbm": lambda x, y, w, h: (y * -(-w // 8) + x // 8, 1 << x % 8),
    "rows": lambda x, y, w, h: (y * -(-w // 8) + x // 8, 128 >> x % 8),
    "pages": lambda x, y, w, h: (y // 8 * w + x, 1 << y % 8),
    "bytes": lambda x, y, w, h: (y * w + x, 255),
}
CONFIG = """[screen]
width = {}
height = {}
layout = "{}"
inverted = {}
[c]
sources = ["bare.c"]
headers = ["bare.h"]
"""
SCENE = """
@scene
def noise(app):
    data = open("noise.bin", "rb").read()
    app.lib.copy_in(data, len(data))
    return app.lib.framebuffer()
"""
QUICK = [("pages", 84, 43, True)]  # each builds the probe anew
EVERY = [
    pytest.param(layout, *size, inverted, marks=WIDE if size in ((122, 250), (1, 1)) else SLOW)
    for layout in ONE_BIT_LAYOUTS
    for size, inverted in (((122, 250), True), ((84, 48), False), ((1, 1), False), ((9, 17), True))
]


@pytest.fixture(scope="module")
def bare(tmp_path_factory):
    """No strings, fonts, tables or probe."""
    app = copy_of("bare", tmp_path_factory.mktemp("foreign"))
    app.add_scenes("screen", SCENE)
    return app


@pytest.mark.parametrize(("layout", "width", "height", "inverted"), QUICK + EVERY)
def test_golden_has_the_pixels_that_the_layout_states(
    bare, monkeypatch, layout, width, height, inverted
):
    if width != 84:  # optimising the probe is most of the time, so one size stands for all
        monkeypatch.setenv("CFLAGS", "-O0")
    bare.write("goldframe.toml", CONFIG.format(width, height, layout, str(inverted).lower()))
    where = {
        (x, y): BYTE_AND_MASK[layout](x, y, width, height)
        for x in range(width)
        for y in range(height)
    }
    size, chance = max(at for at, _ in where.values()) + 1, random.Random(1)
    inks = [0x41] if layout == "bytes" else range(256)  # a second value would be grey
    data = bytearray(chance.choice((0, chance.choice(inks))) for _ in range(size))
    (bare / "noise.bin").write_bytes(data)
    assert bare.run("update").status == 0
    with Image.open(bare / "goldens/en/screen/noise.png") as golden:
        assert golden.size == (width, height)
        black = {pixel for pixel in where if not golden.getpixel(pixel)}
    assert black == {
        pixel for pixel, (at, mask) in where.items() if bool(data[at] & mask) != inverted
    }

    padding = bytearray([255] * size)
    for at, mask in where.values():
        padding[at] &= ~mask
    data = bytearray(byte ^ unused for byte, unused in zip(data, padding, strict=True))
    at, mask = where[width - 1, height - 1]
    data[at] = data[at] & ~mask if data[at] & mask else data[at] | mask & inks[-1]
    (bare / "noise.bin").write_bytes(data)
    [finding] = bare.findings()
    assert finding["message"] == f"1 pixel differs at {width - 1},{height - 1}"


@pytest.mark.parametrize("layout", ONE_BIT_LAYOUTS)
def test_python_reads_each_pixel_where_the_layout_states(layout):
    width, height = 11, 9
    for index in range(width * height):
        at, mask = BYTE_AND_MASK[layout](index % width, index // width, width, height)
        data = bytearray(LAYOUTS[layout].buffer_bytes(width, height))
        data[at] = mask
        pixels = read_framebuffer(bytes(data), (width, height), layout, False).unpacked()
        assert (len(pixels), sum(pixels), pixels[index]) == (width * height, 1, 1)


def test_app_without_a_probe_is_told_what_was_not_checked(bare):
    bare.write("goldframe.toml", CONFIG.format(84, 43, "pages", "true"))
    (bare / "noise.bin").write_bytes(bytes(84 * 6))
    assert bare.run("update").out.splitlines()[-2] == (
        "not checked  overflow, glyph, collision (no GF_TEXT); offscreen (no GF_PIXEL);"
        " untranslated, undrawn, placeholder (no [strings])"
    )
    assert "no text was measured" in bare.refusal("fit")

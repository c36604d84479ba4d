"""The page of an app with a colour screen."""

import pytest

from tests.goldframe.support.projects import rebuild
from tests.goldframe.web.preview.visitor import SMALL

pytestmark = pytest.mark.slow

BOIL = "menu.item.boil"
INK, PAPER = (255, 130, 8), (0, 0, 132)
COLOURS = """(canvas) => {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const pixels = Array.from({ length: data.length / 4 }, (_, at) => data.slice(4 * at, 4 * at + 3));
  return pixels.map((pixel) => pixel.join()).join(" ");
}"""


def colours_in(visitor, key):
    canvas = visitor.row(key).locator(".mine canvas").first
    return [tuple(map(int, pixel.split(","))) for pixel in canvas.evaluate(COLOURS).split()]


def test_colour_frames_are_shown_and_redrawn_in_webassembly(live, visit):
    live.edit("goldframe.toml", '"pages"', '"rgb565"')
    for name in ("src/oled.h", "src/oled.c"):
        live.edit(name, "OLED_HEIGHT / 8]", "OLED_HEIGHT * 2]")
    painting = "at = 2 * (y * OLED_WIDTH + x); oled_buffer[at + 1] = ink ? 0xFC : 0; (void)bit;"
    old = "oled_buffer[at] = (oled_buffer[at] & ~(1 << bit)) | ink << bit;"
    live.edit("src/oled.c", old, f"{painting} oled_buffer[at] = ink ? 0x01 : 0x10;")
    assert "cannot redraw" not in rebuild(live)
    visitor = visit(live / "page.html", f"key={BOIL}", viewport=SMALL)
    before = colours_in(visitor, BOIL)
    visitor.type(BOIL, "Sieden")
    after = colours_in(visitor, BOIL)
    assert (set(before), set(after), visitor.state(BOIL)) == ({INK, PAPER}, {INK, PAPER}, "fits")
    assert before != after
    visitor.type(BOIL, "Wasseraufkochenlassen")
    assert "Too wide by" in visitor.said(BOIL)
    assert set(colours_in(visitor, "help.title")) == {INK, PAPER}  # as the build recorded it

"""The page of an app that has a 1-bit variant and a colour one."""

import pytest

from tests.goldframe.support.kettle import SCREENS
from tests.goldframe.support.projects import rebuild
from tests.goldframe.web.preview.visitor import SMALL

pytestmark = pytest.mark.slow

BOIL = "menu.item.boil"
ONLY_MONO = "assert app.variant == 'mono'"
INK, PAPER = (255, 130, 8), (0, 0, 132)
VARIANTS = """
[variants.mono]

[variants.colour]
screen = { layout = "rgb565" }
c = { defines = ["COLOUR=1"] }
"""
PAINTING = """if(COLOUR) {
    at = 2 * (y * OLED_WIDTH + x);
    oled_buffer[at] = ink ? 0x01 : 0x10;
    oled_buffer[at + 1] = ink ? 0xFC : 0;
}"""
BLIND = "".join(
    f"#if COLOUR\n#undef {name}\n#define {name}(...) (void)0\n#endif\n"
    for name in ("GF_TEXT_BEGIN", "GF_TEXT_END", "GF_MISSING", "GF_CLIPPED", "GF_LINE_SHOWN")
)
COLOURS = """(canvas) => {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const pixels = Array.from({ length: data.length / 4 }, (_, at) => data.slice(4 * at, 4 * at + 3));
  return pixels.map((pixel) => pixel.join()).join(" ");
}"""


def colours_in(visitor, key):
    """Of the second variant."""
    canvas = visitor.row(key).locator(".mine canvas").nth(1)
    return [tuple(map(int, pixel.split(","))) for pixel in canvas.evaluate(COLOURS).split()]


@pytest.mark.wide
def test_each_variant_is_redrawn_in_webassembly_and_the_worst_counts(live, visit):
    live.append("goldframe.toml", VARIANTS)
    for name in ("src/oled.h", "src/oled.c"):
        live.edit(name, "OLED_HEIGHT / 8]", "OLED_HEIGHT * (COLOUR ? 16 : 1) / 8]")
    live.edit(
        "src/oled.h",
        "#define OLED_LINE",
        "#ifndef COLOUR\n#define COLOUR 0\n#endif\n#define OLED_LINE",
    )
    live.edit("src/oled.c", "oled_buffer[at] = (", f"{PAINTING} else oled_buffer[at] = (")
    live.edit(SCREENS, "top + 1, 58, 7", "top + 1, COLOUR ? 40 : 58, 7")
    live.edit("scenes/home.py", "is_empty = True", f"is_empty = True; {ONLY_MONO}")
    live.append("scenes/help.py", f"\n@scene\ndef more(app): {ONLY_MONO}; yield from text(app)\n")
    assert "cannot redraw" not in rebuild(live)
    visitor = visit(live / "page.html", f"key={BOIL}", viewport=SMALL)
    before = colours_in(visitor, BOIL)
    visitor.type(BOIL, "Sieden")
    after = colours_in(visitor, BOIL)
    assert (set(before), set(after), visitor.state(BOIL)) == ({INK, PAPER}, {INK, PAPER}, "fits")
    assert before != after
    visitor.type(BOIL, "Wasserkochen")
    assert visitor.state(BOIL) == "problem"
    assert "In colour: Too wide by" in visitor.said(BOIL)
    assert "In mono" not in visitor.said(BOIL)
    boxes = visitor.row(BOIL).locator(".mine .box")
    outlines = boxes.evaluate_all("(all) => all.map((box) => getComputedStyle(box).outlineStyle)")
    assert outlines == ["solid", "dashed"]
    assert set(colours_in(visitor, "help.title")) == {INK, PAPER}  # as the build recorded it

    visitor.type("home.empty", "Leer")
    for key, scene in (("home.empty", "home/empty"), ("help.title", "help/more")):
        assert visitor.state(key) == "unfinished"
        assert f"Not measured on colour/{scene}, which the app fails" in visitor.said(key)

    live.edit("src/oled.c", "uint8_t oled_buffer", f"{BLIND}uint8_t oled_buffer")
    assert "cannot redraw" not in rebuild(live)
    visitor.reload()
    visitor.type(BOIL, "Kochen")
    assert visitor.state(BOIL) == "unfinished"
    assert "Not measured in colour, whose texts goldframe cannot see" in visitor.said(BOIL)

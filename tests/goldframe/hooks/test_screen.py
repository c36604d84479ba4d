"""screen.buffer, rotate and flip."""

import pytest
from PIL import Image

from tests.goldframe.support.kettle import Kettle

SOURCE = """#include <stdlib.h>
static unsigned char plain[16];
static struct { char mode; struct { unsigned char rows[2][17]; } half[2]; } board;
unsigned char* heap;
static struct Panel { int bus; unsigned char* pixels; } *panel;
static void mark(unsigned char* pixels) {
    pixels[0] = 3; pixels[1] = 1; pixels[13] = 0x40;
}
void draw(void) {
    static unsigned char inner[16];
    panel = malloc(sizeof *panel);
    mark(plain), mark(board.half[1].rows[1] + 1), mark(inner);
    mark(heap = calloc(16, 1)), mark(panel->pixels = calloc(16, 1));
}
"""
CONFIG = """[c]
sources = ["*.c"]
headers = ["app.h"]
[screen]
width = 16
height = 8
layout = "pages"
"""
INK = {(0, 0), (0, 1), (1, 0), (13, 6)}


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    app = Kettle(tmp_path_factory.mktemp("screen") / "app", tmp_path_factory.mktemp("empty"))
    app.write("app.c", SOURCE)
    app.write("other.c", "static char plain[16]; char* other(void) { return plain; }\n")
    app.write("app.h", "void draw(void);\n")
    app.add_scenes("home", "@scene\ndef marked(app):\n    app.lib.draw()")
    return app


def golden_with(app, settings):
    app.write("goldframe.toml", CONFIG + settings)
    assert app.run("update").status == 0
    with Image.open(app / "goldens/en/home/marked.png") as golden:
        return golden.copy()


def ink_of(image):
    every = ((x, y) for x in range(image.width) for y in range(image.height))
    return image.size, {pixel for pixel in every if not image.getpixel(pixel)}


@pytest.mark.parametrize(
    "name", ["app.c:plain", "board.half[1].rows[1] + 1", "inner", "heap", "panel->pixels"]
)
def test_scene_that_returns_nothing_shows_the_buffer(app, name):
    assert ink_of(golden_with(app, f'buffer = "{name}"')) == ((16, 8), INK)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("plain", 'could be several variables; write "app.c:plain" or "other.c:plain"'),
        ("haep", "is no variable that a file in c.sources defines; did you mean heap?"),
        ("board.half[2]", "has no element 2"),
        ("board.pixels", "has no member pixels"),
        ("board.mode", "has 1 bytes, but 16x8 in the pages layout takes 16"),
        ("board.half[0].rows[0]", "has 17 bytes, but 16x8 in the pages layout takes 16; if the"),
        ("get()", "must name a variable"),
    ],
)
def test_buffer_that_cannot_be_the_screen_is_refused_at_its_line(app, name, cause):
    app.write("goldframe.toml", f'{CONFIG}buffer = "{name}"')
    said = app.refusal()
    assert "goldframe.toml:8: screen.buffer " in said and cause in said


def test_pointer_that_is_still_null_fails_the_scene(app):
    app.write("goldframe.toml", f'{CONFIG}buffer = "panel->pixels"')
    app.add_scenes("idle", "@scene\ndef early(app):\n    pass")
    assert "still NULL" in app.only("crash")["message"]
    (app / "scenes/idle.py").unlink()


@pytest.mark.parametrize(
    ("rotate", "flip"),
    [(90, "x"), *(pytest.param(*each, marks=pytest.mark.slow) for each in [(270, ""), (180, "y")])],
)
def test_picture_is_turned_clockwise_and_then_flipped(app, monkeypatch, rotate, flip):
    monkeypatch.setenv("CFLAGS", "-O0")  # optimising the probe is most of the time
    expected = Image.new("1", (16, 8), 1)
    for pixel in INK:
        expected.putpixel(pixel, 0)
    expected = expected.rotate(-rotate, expand=True)
    if flip:
        sides = {"x": Image.Transpose.FLIP_LEFT_RIGHT, "y": Image.Transpose.FLIP_TOP_BOTTOM}
        expected = expected.transpose(sides[flip])
    settings = f'buffer = "heap"\nrotate = {rotate}\n' + f'flip = "{flip}"' * bool(flip)
    assert ink_of(golden_with(app, settings)) == ink_of(expected)

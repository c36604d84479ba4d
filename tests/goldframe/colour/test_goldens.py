"""Colour goldens as editors and optimisers leave them, and what is said when one differs."""

import shutil

import numpy
import pytest
from PIL import Image

from goldframe.checks.pixels import find_change
from goldframe.goldens import png
from goldframe.model.colour_frame import ColourFrame
from goldframe.model.frame import MONO
from goldframe.model.mono_frame import MonoFrame
from goldframe.output import blocks
from goldframe.plugin.frames import read_frame
from goldframe.probe.log import Picture
from tests.goldframe.goldens.test_png import ADAM7, chunk, raw_png, saved

GOLDEN = "goldens/en/home/drink_Tea.png"
SIZE = 9, 8
GREYS = Image.frombytes("L", SIZE, bytes(85 * (n * n % 7 % 4) for n in range(72)))
COLOURS = Image.merge("RGB", [GREYS, GREYS.rotate(180), GREYS.point(lambda grey: 255 - grey)])


def with_chunk(data, name, body):
    at = data.index(b"IDAT") - 4
    return data[:at] + chunk(name, body) + data[at:]


def written(image, depth=8, passes=((0, 0, 1, 1),), widen=lambda sample: sample * 257):
    samples, lines = numpy.asarray(image).reshape(8, 9, -1).tolist(), b""
    for x0, y0, dx, dy in passes:
        for row in samples[y0::dy]:
            values = (widen(s) >> 16 - depth for pixel in row[x0::dx] for s in pixel)
            digits = "".join(f"{value:0{depth}b}" for value in values)
            lines += b"\0" + (int(digits, 2) << -len(digits) % 8).to_bytes(-(-len(digits) // 8))
    return raw_png(SIZE, depth, 0 if image.mode == "L" else 2, len(passes) > 1, lines)


SAME_PIXELS = {
    "filtered": saved,
    "palette": lambda image: saved(image.convert("RGB").quantize(16), bits=4),
    "RGB": lambda image: saved(image.convert("RGB")),
    "opaque alpha": lambda image: saved(image.convert("RGBA")),
    "16 bits": lambda image: written(image, 16),
    "interlaced in 16 bits": lambda image: written(image, 16, ADAM7),
    "interlaced": lambda image: written(image, 8, ADAM7),
    "unused transparent colour": lambda i: with_chunk(
        written(i.convert("RGB")), b"tRNS", b"\0\1" * 3
    ),
}
NO_GOLDEN = {
    "between those of 8 bits": written(COLOURS, 16, widen=lambda sample: sample * 257 ^ 1),
    "transparent pixels, the first at 0,0": with_chunk(written(GREYS, 16), b"tRNS", bytes(2)),
    "transparent pixels, the first at 1,0": with_chunk(written(GREYS, 2), b"tRNS", b"\0\1"),
    "transparent": saved(Image.merge("RGBA", [*COLOURS.split(), Image.new("L", SIZE, 254)])),
    "not in its palette": with_chunk(
        raw_png(SIZE, 8, 3, 0, (b"\0" + b"\1" * 9) * 8), b"PLTE", b"abc"
    ),
    "damaged": raw_png(SIZE, 8, 2, 0, b"\7" * 28 * 8),
}


@pytest.mark.parametrize("form", SAME_PIXELS)
def test_any_png_with_the_same_pixels_is_the_same_frame(form):
    for image, format in ((GREYS, "grey2"), (GREYS.convert("RGB"), "rgb888"), (COLOURS, "rgb888")):
        frame = png.decode(SAME_PIXELS[form](image), SIZE, format)
        assert frame == ColourFrame(SIZE, format, image.tobytes())


@pytest.mark.parametrize("depth", [2, 4, 8])
def test_grey_of_few_bits_stands_for_rgb(depth):
    assert png.decode(written(GREYS, depth), SIZE, "rgb888").data == GREYS.convert("RGB").tobytes()


@pytest.mark.parametrize("cause", NO_GOLDEN)
def test_what_cannot_be_compared_exactly_is_refused(cause):
    with pytest.raises(png.NotAGolden, match=cause):
        png.decode(NO_GOLDEN[cause], SIZE, "rgb888")


@pytest.mark.parametrize("format", [MONO, "grey4"])
def test_colour_golden_of_a_screen_that_has_lost_its_colours_says_so(format):
    golden = png.encode(ColourFrame(SIZE, "rgb888", COLOURS.tobytes()))
    with pytest.raises(png.OtherScreen, match=f"is rgb888, but the screen is {format}"):
        png.decode(golden, SIZE, format)
    with pytest.raises(png.NotAGolden, match="coloured pixels"):
        png.decode(saved(COLOURS), SIZE, format)


def test_fixture_takes_grey_and_colour_images_and_arrays():
    frame = ColourFrame(SIZE, "rgb888", COLOURS.tobytes())
    for given in (COLOURS, COLOURS.convert("RGBA"), numpy.asarray(COLOURS)):
        assert read_frame(given, None, None, False) == frame
    assert read_frame(GREYS, None, None, False) == read_frame(GREYS.tobytes(), SIZE, "grey8", False)
    assert read_frame(GREYS, None, None, True).data == bytes(255 - n for n in GREYS.tobytes())


def test_fixture_fails_on_one_step_and_its_diff_shows_it(kettle):
    test = "def test_one(golden_frame): golden_frame.check(b'\\0' * 9 + b'{}' + b'\\0' * 8, {})"
    options = "size=(3, 3), layout='rgb565be'"
    kettle.write("test_own.py", test.format("\\0", options))
    assert kettle.pytest("test_own.py", "--regen-all").status == 0
    kettle.write("test_own.py", test.format("\\1", options))
    assert "differs at 1,1 (#000000 became #000008)" in kettle.pytest("test_own.py").out
    with Image.open(kettle / ".goldframe/tests/test_own/test_one/diff.png") as diff:
        assert (diff.getpixel((384, 384)), diff.getpixel((0, 0))) == ((224, 0, 122), (191,) * 3)


def test_terminal_shows_the_colours_if_it_can_and_else_what_stands_out(monkeypatch):
    golden = ColourFrame((2, 2), "grey8", bytes([9, 9, 9, 200]))
    actual = golden._replace(data=bytes([9, 10, 9, 200]))
    change, finding = find_change(golden, Picture.without_log(actual))
    assert finding.message == "1 pixel differs at 1,0 (grey 9 became 10)"
    assert blocks.draw_diff("", golden, actual, change.bounds, 80)[2] == "│ ▄│  │ ▄│  │ ▀│"
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    shown = blocks.draw_diff("", golden, actual, change.bounds, 80)[2]
    assert "\x1b[38;2;10;10;10m\x1b[48;2;200;200;200m▀" in shown


def test_optimised_golden_is_left_alone_and_one_edited_by_less_than_a_step_fails(kiosk):
    with Image.open(kiosk / GOLDEN) as golden:
        image = golden.convert("RGBA")
    image.save(kiosk / GOLDEN, optimize=True)
    before = kiosk.snapshot()
    assert (kiosk.run("update").status, kiosk.changes_since(before)) == (0, set())
    image.putpixel((105, 35), (254, 0, 0, 255))
    image.save(kiosk / GOLDEN)
    line = kiosk.line("src/kiosk.c", "void bar(")
    said = f"1 pixel differs at 105,35 (#fe0000 became #ff0000), drawn by src/kiosk.c:{line}"
    assert kiosk.only("changed")["message"] == said


def test_update_removes_only_the_orphans_that_it_can_have_written(kiosk):
    folder = (kiosk / GOLDEN).parent
    shutil.copy(kiosk / GOLDEN, folder / "old.png")
    (folder / "older.png").write_bytes(png.encode(MonoFrame((128, 48), bytes(768))))
    Image.new("RGB", (128, 48), "black").save(folder / "mockup.png")
    retouched = ColourFrame((128, 48), "rgb565", b"\1" * 3 * 128 * 48)
    (folder / "retouched.png").write_bytes(png.encode(retouched))
    assert kiosk.run("update").out.count("so it was left") == 2
    left = {path.stem for path in folder.iterdir()}
    assert left == {"drink_Tea", "drink_Coffee", "mockup", "retouched"}


def test_golden_of_a_former_1_bit_screen_is_changed_and_says_so(kiosk):
    (kiosk / GOLDEN).write_bytes(png.encode(MonoFrame((128, 48), bytes(768))))
    assert kiosk.only("changed")["message"].endswith("is 1-bit, but the screen is rgb565")


def test_green_colour_check_loads_no_large_library(kiosk):
    ran = kiosk.spawn("goldframe", "check", PYTHONPROFILEIMPORTTIME="1")
    assert (ran.status, " numpy" in ran.err, " PIL" in ran.err) == (0, False, False)


@pytest.mark.parametrize("has_git", [False, True])
def test_changes_name_their_lines_and_are_grouped(kiosk, has_git):
    """The loop paints a pixel at a time, and must not keep the bar after it from being seen."""
    if has_git:
        kiosk.commit()
    loop = kiosk.edit("src/kiosk.c", "i % 7)", "i % 7 + (i == 2999))")
    bar = kiosk.edit("src/kiosk.c", "w, h, colour)", "w, h, colour ^ 32)")
    findings = kiosk.findings()
    assert len(findings) == 2 and len({finding["group"] for finding in findings}) == 1
    said = f"(by up to 9 of 255), drawn by src/kiosk.c:{bar}, src/kiosk.c:{loop}"
    assert findings[0]["message"] == f"101 pixels differ in 99,30..109,47 {said}"
    assert ("changed by src/kiosk.c" in kiosk.run("check").out) == has_git

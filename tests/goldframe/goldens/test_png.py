"""Goldens as editors, optimisers and git leave them."""

import io
import struct
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops, PngImagePlugin

from goldframe.goldens import png
from goldframe.model.mono_frame import MonoFrame

FRAMES = ["en/home/cold", "en/home/coffee"]
ADAM7 = [
    (0, 0, 8, 8),
    (4, 0, 8, 8),
    (0, 4, 4, 8),
    (2, 0, 4, 4),
    (0, 2, 2, 4),
    (1, 0, 2, 2),
    (0, 1, 1, 2),
]


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def chunk(name, data):
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))


def raw_png(size, depth, colour, interlace, scanlines):
    header = struct.pack(">2I5B", *size, depth, colour, 0, 0, interlace)
    body = chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(scanlines)) + chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + body


def scanlines(image, passes, black, white):
    return b"".join(
        b"\0" + b"".join(white if image.getpixel((x, y)) else black for x in range(x0, 128, dx))
        for x0, y0, dx, dy in passes
        for y in range(y0, 64, dy)
    )


def grey_16(image, black=b"\0\0"):
    return raw_png(image.size, 16, 0, 0, scanlines(image, [(0, 0, 1, 1)], black, b"\xff\xff"))


def reversed_palette(image, **options):
    indexed = ImageChops.invert(image.convert("L")).point(lambda value: value // 255)
    indexed.putpalette([255, 255, 255, 0, 0, 0])
    return saved(indexed, **options)


def with_text(image):
    info = PngImagePlugin.PngInfo()
    info.add_text("Software", "Paint")
    info.add_itxt("Comment", "ჯოკერი", zip=True)
    return saved(image, pnginfo=info, dpi=(72, 72))


def with_pixel(image, mode, colour):
    image = image.convert(mode)
    image.putpixel((100, 40), colour)
    return saved(image)


SAME_PIXELS = {
    "grey": lambda image: saved(image.convert("L")),
    "16-bit grey": grey_16,
    "grey and alpha": lambda image: saved(image.convert("LA")),
    "RGB": lambda image: saved(image.convert("RGB")),
    "opaque RGBA": lambda image: saved(image.convert("RGBA")),
    "reversed palette": reversed_palette,
    "interlaced": lambda i: raw_png(i.size, 8, 0, 1, scanlines(i, ADAM7, b"\0", b"\xff")),
    "recompressed": lambda image: saved(image, compress_level=0),
    "text chunks": with_text,
}
NO_GOLDEN = {
    "grey pixels, the first at 100,40": lambda image: with_pixel(image, "L", 254),
    "grey pixels, the first at 0,0": lambda image: grey_16(image, b"\0\1"),
    "coloured pixels": lambda image: with_pixel(image, "RGB", (255, 0, 0)),
    "transparent pixels, the first at 100,40": lambda i: with_pixel(i, "RGBA", (255, 255, 255, 0)),
    "transparent pixels, the first at 0,0": lambda image: saved(image, transparency=0),
    "transparent pixels": lambda image: reversed_palette(image, transparency=0),
    "is 64x128, but the screen is 128x64": lambda image: saved(
        Image.frombytes("1", (64, 128), image.tobytes())
    ),
    "is 128x65": lambda image: saved(image.crop((0, 0, 128, 65))),
    "is 90000x90000": lambda image: raw_png((90000, 90000), 1, 0, 0, b"\0"),
    "larger than the limit of 16 MB": lambda image: saved(image) + bytes(17 << 20),
    "is empty": lambda image: b"",
    "is cut short": lambda image: saved(image)[:-60],
    "cut short": lambda image: saved(image)[:-1],
    "checksum": lambda image: saved(image)[:-13] + b"\0" + saved(image)[-12:],
    "damaged": lambda image: raw_png(image.size, 1, 0, 0, b"\7" * 17 * 64),
    "Git LFS pointer": lambda image: b"version https://git-lfs.github.com/spec/v1\noid sha256:0\n",
    "line endings": lambda image: saved(image).replace(b"\r\n", b"\n"),
    "not a PNG": lambda image: saved(image, "BMP"),
    "animated": lambda i: saved(
        i.convert("L"), save_all=True, append_images=[Image.new("L", i.size)]
    ),
}


def save_again(kettle, frame, form):
    path = kettle / f"goldens/{frame}.png"
    with Image.open(path) as image:
        data = form(image.copy())
    path.write_bytes(data)


@pytest.mark.parametrize("form", SAME_PIXELS)
def test_same_pixels_pass_and_one_flipped_fails(kettle, form):
    kettle.flip_pixel(FRAMES[1], 127, 63)
    for frame in FRAMES:
        save_again(kettle, frame, SAME_PIXELS[form])
    [finding] = kettle.findings("check", "en/home")
    assert (finding["frame"], finding["message"][:25]) == (FRAMES[1], "1 pixel differs at 127,63")


def test_spoilt_goldens_name_their_cause_and_update_repairs_them(kettle):
    kettle.add_scenes(
        "copy",
        f"from .home import draw\n@scene(each=range({len(NO_GOLDEN)}))\n"
        "def n(app, _): return draw(app)",
    )
    kettle.run("update")
    causes = {f"en/copy/n_{number}": cause for number, cause in enumerate(NO_GOLDEN)}
    for frame, cause in causes.items():
        save_again(kettle, frame, NO_GOLDEN[cause])
    messages = {finding["frame"]: finding["message"] for finding in kettle.findings()}
    assert {frame: c for frame, c in causes.items() if c not in messages.get(frame, "")} == {}
    assert kettle.run("update").status == 0
    assert kettle.findings() == []


def test_golden_with_too_few_rows_of_data_is_unreadable(kettle):
    kettle.add_scenes("black", "@scene\ndef all(app): return b'\\xff' * 1024")
    kettle.run("update")
    save_again(kettle, "en/black/all", lambda image: raw_png(image.size, 1, 0, 0, bytes(17 * 10)))
    assert kettle.kinds() == {"unreadable"}


def test_what_desktops_leave_is_ignored_and_kept(kettle):
    junk = [
        ".DS_Store",
        "Thumbs.db",
        "desktop.ini",
        "._cold.png",
        "README.md",
        "._de.po",
        "._home.py",
    ]
    for folder in ("goldens", "goldens/en/home", "goldens/__MACOSX/en", "locale", "scenes", "src"):
        for name in junk:
            kettle.write(f"{folder}/{name}", "\0\5\26\7")
    kettle.write("src/._kettle.c", "\0\5\26\7")
    before = kettle.snapshot()
    assert kettle.findings() == []
    assert kettle.run("update").status == 0
    assert kettle.changes_since(before) == set()


def test_checkout_with_windows_line_endings_passes(kettle):
    for name, (data, _) in kettle.snapshot().items():
        if not name.endswith(".png"):
            (kettle / name).write_bytes(data.replace(b"\n", b"\r\n"))
    assert kettle.findings() == []


@given(st.integers(1, 40), st.integers(1, 9), st.randoms(use_true_random=False))
def test_written_golden_is_the_picture_that_pillow_reads(width, height, rng):
    image = Image.frombytes("1", (width, height), rng.randbytes(5 * height))
    frame = MonoFrame(image.size, image.tobytes("raw", "1;I"))
    data = png.encode(frame)
    with Image.open(io.BytesIO(data)) as read:
        assert (read.mode, read.size, read.tobytes()) == ("1", image.size, image.tobytes())
    assert png.decode(data, image.size) == png.decode(saved(image), image.size) == frame

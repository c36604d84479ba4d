"""Glyphs are read from a font in u8g2's format."""

import random
from functools import cache

import pytest

from goldframe.codegen.bdf import Face, Glyph, parse_bdf
from goldframe.devices.flipper.fonts import shape_of
from miniature.build import FONTS
from miniature.fonts import encode_font

FONT_AT = 0x1000


def shape_in(font, code, turns=0):
    return shape_of(lambda at, size: font[at - FONT_AT :][:size], FONT_AT, code, turns)


@cache
def face():
    return parse_bdf(FONTS["font_text"].read_bytes(), "text.bdf")


def ink_of(glyph, ascent):
    row_bits = (glyph.width + 7) // 8 * 8
    bits = "".join(f"{byte:08b}" for byte in glyph.rows)
    inked = (divmod(at, row_bits) for at, bit in enumerate(bits) if bit == "1")
    return {(glyph.left + x, glyph.top + y - ascent) for y, x in inked}


def test_a_glyph_that_was_encoded_without_our_encoder():
    """3 by 2, one right of the pen and one below the line: a blank and two inked, twice."""
    header = bytes([1, 0, 2, 2, 2, 2, 2, 2, 4, *bytes(13), 7])
    fields = ["11", "10", "11", "01", "1101", "01", "10", "1", "0"]
    bits = int("".join(reversed(fields)), 2).to_bytes(3, "little")
    shape = shape_in(header + bytes([ord("!"), 5]) + bits + bytes(2), ord("!"))
    assert shape == ({(2, -1), (3, -1), (2, 0), (3, 0)}, (2, -1, 4, 1), (5, 0))


def test_each_glyph_of_a_font_has_the_ink_of_its_bdf():
    font = encode_font(face())
    assert min(face().glyphs) < ord("A") and max(face().glyphs) > 0xFF
    for code, glyph in face().glyphs.items():
        shape = shape_in(font, code)
        assert (shape.ink, shape.advance) == (ink_of(glyph, face().ascent), (glyph.advance, 0))


def test_bearings_descenders_and_long_runs():
    rng = random.Random(1)
    for _ in range(200):
        width, height = rng.randint(1, 15), rng.randint(1, 20)
        rows = [rng.choice([0, -1, rng.getrandbits(16)]) % 2**width for _ in range(height)]
        size = (width + 7) // 8
        packed = b"".join((row << -width % 8).to_bytes(size) for row in rows)
        glyph = Glyph(width, height, rng.randint(-4, 3), rng.randint(-3, 6), 9, packed)
        font = encode_font(Face(10, 0, {65: glyph}, {}, {}, None))
        assert shape_in(font, 65).ink == ink_of(glyph, 10)


@pytest.mark.parametrize("code", [0, 13, 0x7F, 0xFF, 0x100, ord("Ж"), 0xFFFF])
def test_a_glyph_that_the_font_lacks(code):
    assert shape_in(encode_font(face()), code) is None


def test_a_space_has_an_advance_and_no_bounds():
    assert shape_in(encode_font(face()), 32) == (set(), None, (face().glyphs[32].advance, 0))


def test_a_glyph_turns_clockwise_about_the_pen():
    font = encode_font(Face(3, 0, {65: Glyph(1, 1, 2, 0, 4, b"\x80")}, {}, {}, None))
    shapes = [shape_in(font, 65, turns) for turns in range(4)]
    assert [min(shape.ink) for shape in shapes] == [(2, -3), (3, 2), (-2, 3), (-3, -2)]
    assert [shape.advance for shape in shapes] == [(4, 0), (0, 4), (-4, 0), (0, -4)]


def test_what_is_no_font_is_read_to_an_end():
    rng = random.Random(1)
    for size in [0, 5, *[200] * 100]:
        font = bytes(rng.choice([0, 1, 2, 3, 5, 8, 33]) for _ in range(size))
        for code in (33, 0x2121):
            shape = shape_in(font, code)
            assert shape is None or len(shape.ink) < 2**20

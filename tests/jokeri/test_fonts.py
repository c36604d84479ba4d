"""The fonts cover what the strings need, keep their metrics, and tell their letters apart."""

import string
from collections.abc import Iterable
from functools import cache
from itertools import combinations, product
from pathlib import Path

import pytest
from bdffont import BdfFont, BdfGlyph

FONTS = Path(__file__).parents[2] / "fonts"
TEXT = "text-5x7.bdf"
SMALL = "small-3x5.bdf"
HEIGHTS = {TEXT: 7, SMALL: 5}
DESCENTS = {TEXT: 1, SMALL: 0}
DESCENDING = "gjpqy"

ASCII = "".join(map(chr, range(0x20, 0x7F)))
MTAVRULI = "".join(map(chr, range(0x1C90, 0x1CB1)))
SPACES = " \u00a0\u202f"
MISSING = "\ufffd"

each_font = pytest.mark.parametrize("name", HEIGHTS)


@cache
def font(name: str) -> BdfFont:
    return BdfFont.load(FONTS / name)


@cache
def glyphs(name: str) -> dict[str, BdfGlyph]:
    return {chr(glyph.encoding): glyph for glyph in font(name).glyphs}


def ink(name: str, char: str) -> set[tuple[int, int]]:
    """The inked pixels, as x from the pen and y up from the baseline."""
    glyph = glyphs(name)[char]
    return {
        (glyph.offset_x + x, glyph.offset_y + y)
        for y, row in enumerate(reversed(glyph.bitmap))
        for x, bit in enumerate(row)
        if bit
    }


def advance(name: str, char: str) -> int:
    return glyphs(name)[char].device_width_x


def width(name: str, text: str) -> int:
    return sum(advance(name, char) for char in text) - 1


def closer_than(pixels: int, name: str, pairs: Iterable[tuple[str, str]]) -> dict[str, int]:
    """The pairs that differ in too few pixels, named in Mkhedruli, which terminals can show."""
    distances = {(a + b).lower(): len(ink(name, a) ^ ink(name, b)) for a, b in pairs}
    return {pair: distance for pair, distance in distances.items() if distance < pixels}


@each_font
def test_font_is_unicode_and_states_its_height(name):
    properties = font(name).properties
    assert properties["CHARSET_REGISTRY"] == "ISO10646"
    assert (properties["FONT_ASCENT"], properties["FONT_DESCENT"]) == (
        HEIGHTS[name],
        DESCENTS[name],
    )


@each_font
def test_font_states_its_origin_and_licence(name):
    notice = font(name).properties["COPYRIGHT"]
    assert "Model-drawn" in notice
    assert "MIT" in notice


@each_font
def test_no_code_point_is_drawn_twice(name):
    assert len(glyphs(name)) == len(font(name).glyphs)


@each_font
def test_only_spaces_are_blank(name):
    assert {char for char in glyphs(name) if not ink(name, char)} == set(SPACES) & set(glyphs(name))


@each_font
def test_ink_stays_between_descent_and_ascent(name):
    rows = {y for char in glyphs(name) for _, y in ink(name, char)}
    assert rows == set(range(-DESCENTS[name], HEIGHTS[name]))


def test_only_five_letters_go_below_the_baseline():
    assert {char for char in glyphs(TEXT) if any(y < 0 for _, y in ink(TEXT, char))} == set(
        DESCENDING
    )


def test_g_is_no_taller_than_an_x_or_it_would_read_as_a_nine():
    assert len({max(y for _, y in ink(TEXT, char)) for char in "gpqyx"}) == 1


@each_font
def test_ink_starts_at_the_pen_and_leaves_a_gap_of_one_pixel(name):
    for char in glyphs(name).keys() - set(SPACES):
        columns = {x for x, _ in ink(name, char)}
        assert (min(columns), max(columns) + 2) == (0, advance(name, char)), char


@each_font
def test_missing_glyph_mark_is_unlike_every_glyph(name):
    others = glyphs(name).keys() - {MISSING}
    assert closer_than(4, name, product(MISSING, others)) == {}


@each_font
def test_no_two_glyphs_are_alike(name):
    inked = sorted(glyphs(name).keys() - set(SPACES))
    assert closer_than(1, name, combinations(inked, 2)) == {}


@pytest.mark.parametrize(
    "wanted",
    [ASCII, SPACES, "„“”‘’«»–—−…·×", "äöüßéèàçñáíóúÄÖÜ", MTAVRULI],
    ids=["ascii", "spaces", "punctuation", "accents", "mtavruli"],
)
def test_text_font_covers(wanted):
    assert set(wanted) - glyphs(TEXT).keys() == set()


def test_mkhedruli_is_left_to_the_fold():
    assert set(MTAVRULI.lower()) & glyphs(TEXT).keys() == set()


def test_mtavruli_letters_fill_five_by_seven():
    for letter in MTAVRULI:
        assert advance(TEXT, letter) == 6, letter.lower()
        assert {y for _, y in ink(TEXT, letter)} == set(range(7)), letter.lower()


def test_mtavruli_letters_differ_from_each_other_by_three_pixels():
    assert closer_than(3, TEXT, combinations(MTAVRULI, 2)) == {}


def test_the_three_letters_with_arches_over_a_tail_differ_by_eight_pixels():
    assert closer_than(8, TEXT, combinations("დლღ".upper(), 2)) == {}


def test_mtavruli_letters_differ_from_digits_by_three_pixels():
    assert closer_than(3, TEXT, product(MTAVRULI, string.digits)) == {}


def test_space_and_no_break_space_advance_three_pixels():
    assert advance(TEXT, " ") == advance(TEXT, "\u00a0") == 3


def test_ten_fits_on_a_card():
    assert width(TEXT, "10") <= 9


def test_thirteen_lower_case_letters_fill_a_line_on_average():
    assert width(TEXT, string.ascii_lowercase) <= 2 * 61


def test_small_font_covers_numbers_and_their_signs():
    assert set(string.digits + " +-/.:()") - glyphs(SMALL).keys() == set()


def test_small_digits_line_up_in_columns():
    assert {advance(SMALL, digit) for digit in string.digits} == {4}


def test_small_minus_is_narrow_enough_for_a_score_column():
    assert advance(SMALL, "-") == 3
    assert width(SMALL, "-500") <= 16

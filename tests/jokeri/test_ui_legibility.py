"""Scores stand apart and stay readable when struck, and the rules break into pages well."""

import re
from itertools import product
from typing import NamedTuple

import pytest
from PIL import Image

from tests.jokeri.looking import frame
from tests.scenes._words import BACK, DOWN, LEFT, RIGHT, THIRTY_EIGHT, UP

WIDTH = 64
FIRST_DEAL = slice(20, 25)  # the rows of its scores in the standings
SCORE_WIDTHS = {0: 3, -50: 10, 900: 11, -100: 14}


def rows_of(table) -> list[str]:
    image = Image.frombytes("1", (WIDTH, 128), frame(table), "raw", "1;R").convert("L")
    pixels = image.tobytes().translate(bytes.maketrans(b"\0\xff", b".#")).decode()
    return [pixels[at : at + WIDTH] for at in range(0, len(pixels), WIDTH)]


def inked_columns(rows: list[str]) -> str:
    return "".join(map(min, zip(*rows, strict=True)))


def test_a_box_that_just_holds_a_line_does_not_cut_off_its_descenders(table):
    def ink(height):
        return int.from_bytes(table.ffi.buffer(table.specimen("gypsy", height=height))).bit_count()

    def outline(height):
        return int.from_bytes(table.ffi.buffer(table.specimen(" ", height=height))).bit_count()

    assert ink(7) - outline(7) == ink(9) - outline(9)


# The standings


def test_any_scores_side_by_side_are_whole_and_three_pixels_apart(table):
    results = table.deal(2).press(UP).game.results[0]
    for scores in product(SCORE_WIDTHS, repeat=4):
        if scores == (-100,) * 4:
            continue  # somebody takes the tricks, and somebody misses a bid
        for result, score in zip(results, scores, strict=True):
            result.score = score
        numbers = re.split(r"\.{3,}", inked_columns(rows_of(table)[FIRST_DEAL]).strip("."))
        assert list(map(len, numbers)) == [SCORE_WIDTHS[score] for score in scores], scores


@pytest.mark.parametrize("seat", range(4))
def test_a_stroke_runs_past_both_ends_of_a_score_and_changes_no_digit(table, seat):
    result = table.set_rules(THIRTY_EIGHT).deal(2).press(UP).game.results[0][seat]
    result.outcome = table.lib.OUTCOME_EXACT
    for score in (10, 50, 100, 600, 900):
        result.score, result.struck_by = score, 0
        plain = rows_of(table)[FIRST_DEAL]
        result.struck_by = 1
        struck = rows_of(table)[FIRST_DEAL]
        added = [x for x in range(WIDTH) if struck[2][x] != plain[2][x]]
        assert {inked_columns(plain)[x] for x in added} == {"."}
        stroke = inked_columns(struck)[added[0] : added[-1] + 1]
        assert set(stroke) == {"#"}
        assert len(stroke) - len(added) == 3 * len(str(score))


# The rules


class Place(NamedTuple):
    """What is in view at one position of the scroll, and where each page turn leads from it."""

    lines: list[str]
    before: int
    after: int


def lines_of(table) -> list[str]:
    """The middle of each line, which a heading's bar above or below it does not reach."""
    rows = rows_of(table)
    return ["".join(rows[top : top + 7]) for top in range(2, 2 + 14 * 9, 9)]


def is_blank(line: str) -> bool:
    return "#" not in line


def is_heading(line: str) -> bool:
    return set(line[::WIDTH]) == {"#"}


@pytest.fixture
def rulebooks(table) -> list[list[Place]]:
    """Every position in every language. The text is the same under all rule sets."""
    books = []
    for _ in range(table.lib.gf_language_count):
        books.append(places_of(table.choose("rules")))
        table.press(BACK).choose("settings").press(RIGHT, BACK)
    assert books[0] != books[1]
    return books


def places_of(table) -> list[Place]:
    top = table.app.rules
    marks = [
        (top.paragraph, top.line) for _ in table.pages(DOWN, lambda: (top.paragraph, top.line))
    ]

    def turned(mark, key) -> int:
        top.paragraph, top.line = mark
        table.press(key)
        return marks.index((top.paragraph, top.line))

    places = []
    for mark in marks:
        top.paragraph, top.line = mark
        places.append(Place(lines_of(table), turned(mark, LEFT), turned(mark, RIGHT)))
    return places


def test_no_page_ends_in_a_heading_and_no_page_turn_skips_or_repeats_a_line(rulebooks):
    for places in rulebooks:
        text = [place.lines[0] for place in places] + places[-1].lines[1:]
        assert sum(map(is_heading, text)) == 14
        for top, (lines, before, after) in enumerate(places):
            assert not is_heading([line for line in lines if not is_blank(line)][-1])
            assert lines[: after - top] == text[top:after]
            assert places[before].lines[: top - before] == text[before:top]
            assert before == 0 or top - before >= 12
            assert after == len(places) - 1 or all(map(is_blank, lines[after - top :]))

"""Which texts of a frame are at fault. Most letters here are blocks of 3 by 5, and advance by 4."""

from itertools import product

import pytest

from goldframe.devices.flipper.fonts import Shape
from goldframe.devices.flipper.judge import Canvas, faults_of
from goldframe.devices.flipper.texts import _NO_SHAPE, DrawnText, Letter, Origin
from goldframe.probe.log import ErrorKind

WIDTH, HEIGHT = 128, 64
BLOCK = Shape(frozenset(product(range(3), range(-5, 0))), (0, -5, 3, 0), (4, 0))
LINE = Shape(frozenset(product(range(3), [-1])), (0, -1, 3, 0), (4, 0))
SHAPES = {" ": Shape(frozenset(), None, (4, 0)), "_": LINE, **dict.fromkeys("?!\r", _NO_SHAPE)}
ACROSS, DOWN = 1, 2


def text(string, x, y, stroke=1, site=None):
    """Each stroke is a call from a line of its own, unless the site is given."""
    letters = [
        Letter(ord(each), (x + 4 * at, y), SHAPES.get(each, BLOCK), stroke)
        for at, each in enumerate(string)
    ]
    drawn = DrawnText(Origin((site or stroke,), 0, 0), stroke, 1, letters[0])
    drawn.letters = letters
    return drawn


def faults(*texts, box=(0, 0, 0, 0), box_stroke=0, **changes):
    left, top, right, bottom = box
    places = product(range(HEIGHT), range(WIDTH))
    covers = [box_stroke * (left <= x < right and top <= y < bottom) for y, x in places]
    canvas = Canvas(
        size=(WIDTH, HEIGHT),
        texts=list(texts),
        has_scrollbar=False,
        is_in_scrolling_view=lambda _: False,
        moves=lambda *_: False,
        covers=lambda: covers,
        is_of_button=lambda _: False,
    )
    return [(fault.kind, fault.detail) for fault in faults_of(canvas._replace(**changes))]


@pytest.mark.parametrize(
    ("x", "y", "step", "axis"),
    [
        (0, 30, (-1, 0), ACROSS),
        (121, 30, (1, 0), ACROSS),
        (9, 5, (0, -1), DOWN),
        (9, 64, (0, 1), DOWN),
    ],
)
def test_ink_may_touch_each_edge_and_not_pass_it_by_a_pixel(x, y, step, axis):
    assert faults(text("ab", x, y)) == []
    assert faults(text("ab", x + step[0], y + step[1])) == [(ErrorKind.OVERFLOW, axis)]


def test_spaces_may_be_off_the_screen_and_a_whole_text_may_not():
    assert faults(text("  a  ", -8, 30), text("b   ", 124, 30, 2)) == []
    assert faults(text("a", 200, 200)) == [(ErrorKind.OVERFLOW, ACROSS + DOWN)]


def test_the_edges_are_those_of_the_upright_frame():
    assert faults(text("a", 9, 100), size=(64, 128)) == []
    assert faults(text("a", 100, 9), size=(64, 128)) == [(ErrorKind.OVERFLOW, ACROSS)]


def test_the_firmwares_scrolling_view_excuses_a_cut_row_and_not_a_wide_one():
    inside = {"is_in_scrolling_view": lambda _: True}
    assert faults(text("a", 9, 66), **inside) == []
    assert faults(text("a", 127, 66), **inside) == [(ErrorKind.OVERFLOW, ACROSS)]


def test_a_guess_that_a_row_scrolls_is_never_silent():
    doubt, row = [(ErrorKind.PART_LINE, 0)], text("a", 9, 66, stroke=2, site=7)
    assert faults(row, has_scrollbar=True) == doubt
    assert faults(row, moves=lambda _, axis: axis == 1) == doubt
    assert faults(text("b", 9, 50, site=7), row) == doubt


def test_neither_another_line_nor_the_same_call_makes_a_list():
    cut, row = [(ErrorKind.OVERFLOW, DOWN)], text("a", 9, 66, stroke=2, site=7)
    assert faults(text("b", 9, 50, site=8), row) == cut
    assert faults(text("b", 9, 50, stroke=2, site=7), row) == cut


def test_only_moving_sideways_excuses_a_wide_text():
    wide, cut = text("ab", 125, 30), [(ErrorKind.OVERFLOW, ACROSS)]
    assert faults(wide, moves=lambda _, axis: axis == 0) == [(ErrorKind.MARQUEE, 0)]
    assert faults(wide, moves=lambda _, axis: axis == 1, has_scrollbar=True) == cut


def test_each_missing_letter_is_told_once_but_for_a_carriage_return():
    assert faults(text("a?b?!\r", 9, 30)) == [(ErrorKind.MISSING, ord(each)) for each in "?!"]


@pytest.mark.parametrize(("x", "y"), [(12, 30), (10, 34), (8, 26)])
def test_texts_collide_by_one_row_or_column(x, y):
    assert faults(text("a", 10, 30), text("b", x, y, 2)) == [(ErrorKind.OVERLAPPED, 0)]


@pytest.mark.parametrize(("x", "y"), [(13, 30), (10, 35), (7, 25)])
def test_texts_that_are_set_side_by_side_do_not(x, y):
    assert faults(text("a", 10, 30), text("b", x, y, 2)) == []


def test_a_text_may_stand_in_the_spaces_of_another():
    assert faults(text("a  a", 10, 30), text("bb", 14, 30, 2)) == []


def test_a_shadow_is_the_same_string_and_near():
    assert faults(text("ab", 10, 30), text("ab", 12, 32, 2)) == []
    assert faults(text("ab", 10, 30), text("ab", 10, 33, 2)) == [(ErrorKind.OVERLAPPED, 0)]
    assert faults(text("ab", 10, 30), text("ac", 11, 31, 2)) == [(ErrorKind.OVERLAPPED, 0)]


def test_only_a_box_that_was_drawn_between_them_keeps_two_texts_apart():
    texts, collision = (text("a", 10, 30, 2), text("b", 11, 31, 4)), [(ErrorKind.OVERLAPPED, 0)]
    assert faults(*texts, box=(5, 20, 30, 40), box_stroke=3) == []
    assert faults(*texts, box=(5, 20, 30, 40), box_stroke=1) == collision
    assert faults(*texts, box=(5, 25, 30, 26), box_stroke=3) == collision


def test_a_box_of_the_letters_own_colour_shows_only_beside_the_letter():
    texts, below = (text("_", 10, 30, 2), text("b", 12, 34, 4)), (11, 30, 30, 40)
    assert faults(*texts, box=below, box_stroke=3) == []
    assert faults(*texts, box=below, box_stroke=1) == [(ErrorKind.OVERLAPPED, 0)]


def test_a_button_may_hide_all_of_a_text_and_not_a_part_of_it():
    texts = text("abcdef", 10, 60, 2), text("g", 28, 60, 4)
    button = {"box_stroke": 3, "is_of_button": lambda stroke: stroke in (3, 4)}
    assert faults(*texts, box=(25, 52, 40, 64), **button) == [(ErrorKind.OVERLAPPED, 0)]
    assert faults(*texts, box=(5, 52, 40, 64), **button) == []


def test_a_dialog_with_a_button_may_hide_a_part_of_a_text():
    texts = text("abcdef", 10, 60, 2), text("g", 28, 60, 4)
    assert faults(*texts, box=(25, 9, 99, 64), box_stroke=3, is_of_button=lambda n: n == 4) == []

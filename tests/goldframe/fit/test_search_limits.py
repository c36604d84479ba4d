"""Where the search's shortcuts do not hold, it draws more values or says what it cannot know."""

from tests.goldframe.support.extra_screen import add_screen, add_string, fit, ranges

FORMAT = "char {0}_[16]; const char* {0} = gf_format({0}_, 16, oled_language, {1});\n"
NUMBER = FORMAT.format("number", "str_extra(1)")
# As in a font with a ligature, the width is more than that of the digits and their pairs.
WITH_A_LIGATURE = f"""{NUMBER}
    int width = 4 * (int)strlen(number) + (strstr(number, "111") ? 40 : 0);
    GF_TEXT_IN(number, 2, 2, width, 5, 2, 2, 50, 7); oled_buffer[2] = 255;"""


def reasons(report, check):
    return [e["reason"] for e in report["not_checked"] if e["check"] == check and "frame" in e]


def test_every_number_is_drawn_if_widths_do_not_add_up(kettle):
    add_string(kettle, "{a}", ranges(a=9999))
    add_screen(kettle, WITH_A_LIGATURE)
    [finding] = fit(kettle)["findings"]
    assert (finding["kind"], "111" in finding["text"]) == ("overflow", True)


def test_range_too_large_to_draw_is_not_checked_if_widths_do_not_add_up(kettle):
    add_string(kettle, "{a}", ranges(a=999_999))
    add_screen(kettle, WITH_A_LIGATURE)
    assert reasons(fit(kettle), "overflow") == [
        "has 1,000,000 values, and its widest cannot be worked out from its digits"
    ]


def test_text_that_another_value_hides_is_a_finding(kettle):
    add_string(kettle, "{a}", ranges(a=999))
    add_screen(kettle, NUMBER + "if(strlen(number) < 3) oled_literal((Box){2, 2, 60, 7}, number);")
    [finding] = fit(kettle)["findings"]
    assert (finding["kind"], finding["key"]) == ("undrawn", "extra")
    assert "its box is not drawn" in finding["message"]


def test_large_range_that_moves_ink_is_not_checked_for_collisions(kettle):
    add_string(kettle, "{a}", ranges(a=99_999))
    underline = "oled_fill((Box){2, 12, 4 * (int)strlen(number), 1}, 1);"
    add_screen(kettle, f"{NUMBER} oled_literal((Box){{2, 2, 60, 7}}, number); {underline}")
    report = fit(kettle)
    assert report["findings"] == []
    [reason] = reasons(report, "collision")
    assert "has too many values to draw each beside its neighbours" in reason


def test_key_that_is_drawn_twice_is_given_two_different_values(kettle):
    """The second box is as wide as the first text, so equal values always fit."""
    add_string(kettle, "{a}", ranges(a=12))
    add_screen(
        kettle,
        f"""{NUMBER} {FORMAT.format("again", "str_extra(1)")}
        oled_literal((Box){{2, 2, 60, 7}}, number);
        oled_literal((Box){{2, 20, 4 * (int)strlen(number), 7}}, again);""",
    )
    [finding] = fit(kettle)["findings"]
    assert (finding["kind"], finding["key"], len(finding["text"])) == ("overflow", "extra", 2)


def test_strings_that_fit_one_at_a_time_are_drawn_at_their_widest_together(kettle):
    add_string(kettle, "{a}", ranges(a=12))
    add_screen(
        kettle,
        f"""{NUMBER} {FORMAT.format("drink", "gf_phrase(STR_DRINK_TEA)")}
        int used = 4 * (int)strlen(number);
        oled_literal((Box){{2, 2, used, 7}}, number);
        oled_literal((Box){{6 + used, 2, 30 - used, 7}}, drink);""",
    )
    [finding] = fit(kettle)["findings"]
    assert (finding["text"], finding["message"]) == ("coffee", "needs 24 px, has 22")


def test_text_under_a_pattern_over_the_whole_screen_is_not_checked(kettle):
    scramble = "GF_FILL(0, 0, 128, 64); for(int i = 0; i < 1024; i++) oled_buffer[i] ^= i * 37;"
    add_screen(kettle, f"draw_home(); {scramble}")
    assert reasons(fit(kettle), "overflow") == [
        "has texts that may still show through a fill of the whole screen"
    ]

"""Strings that are copied, move things, have many values, or are drawn in unusual ways."""

import pytest

from tests.goldframe.support.extra_screen import add_screen, add_string, fit, ranges, told
from tests.goldframe.support.kettle import PO, SCREENS

HOME = "if(kettle.is_empty)"
FORMAT_DRINK = """char word[64], line[80];
const char* drink =
    gf_format(word, sizeof word, oled_language, gf_phrase(STR_DRINK_TEA + kettle.drink));
"""


def test_copy_of_a_string_is_tried_with_its_family(kettle):
    copy = 'snprintf(line, sizeof line, "+ %s", drink); oled_literal((Box){2, 2, 24, 7}, line);'
    add_screen(kettle, FORMAT_DRINK + copy)
    report = fit(kettle)
    assert told(report["findings"]) == [("overflow", "drink.coffee", "+ coffee")]
    assert report["not_checked"] == []


def test_string_that_the_app_changes_is_tried_and_named_as_untraced(kettle):
    change = "for(int i = 0; (line[i] = toupper(drink[i])); i++) {}"
    add_screen(kettle, f"{FORMAT_DRINK}{change}\noled_literal((Box){{2, 2, 16, 7}}, line);")
    report = fit(kettle)
    assert ("overflow", None, "COFFEE") in told(report["findings"])
    [entry] = report["not_checked"]
    place = SCREENS, kettle.line(SCREENS, "16, 7}, line")
    assert (entry["text"], entry["file"], entry["line"]) == ("TEA", *place)
    line = f'not checked  {SCREENS}:{place[1]}  "TEA" cannot be traced to a key'
    assert line in kettle.run("fit").out


def test_copy_that_cuts_a_longer_value_short_is_not_checked(kettle):
    add_screen(
        kettle,
        FORMAT_DRINK + 'snprintf(line, 5, "%s", drink); oled_literal((Box){2, 2, 60, 7}, line);',
    )
    [entry] = fit(kettle)["not_checked"]
    assert (entry["key"], "cut short" in entry["reason"]) == ("drink.tea", True)


@pytest.mark.parametrize("has_state", [False, True])
def test_text_is_kept_when_the_screen_is_inverted_after_it(kettle, has_state):
    invert = "GF_FILL(0, 0, 128, 64); for(int i = 0; i < 1024; i++) oled_buffer[i] ^= 255;"
    if has_state:
        kettle.make_playable()
        kettle.edit("src/plain.c", "memcpy(pixels", f"{invert} memcpy(pixels")
        kettle.add_scenes("extra", "@scene\ndef one(app): pass")
    kettle.edit(SCREENS, "{4, 16, 33, 21}", "{4, 16, 26, 21}")
    if not has_state:
        add_screen(kettle, f"draw_home(); {invert}")
    [finding] = [f for f in kettle.findings("check", "en/extra") if f["kind"] == "overflow"]
    assert finding["text"] == "100"


@pytest.mark.parametrize("dim", ["&= 0x55 << i % 2", "|= 0x55 << i % 2"])
def test_text_is_kept_when_the_screen_is_dimmed_under_a_popup(kettle, dim):
    kettle.edit(SCREENS, "{4, 16, 33, 21}", "{4, 16, 26, 21}")
    pattern = f"GF_FILL(0, 0, 128, 64); for(int i = 0; i < 1024; i++) oled_buffer[i] {dim};"
    popup = "oled_fill((Box){60, 20, 60, 20}, 0);"
    popup += "oled_text((Box){62, 22, 50, 7}, gf_phrase(STR_MENU_TITLE), 1, 1);"
    add_screen(kettle, f"draw_home(); GF_LAYER(); {pattern} {popup}")
    findings = [f for f in kettle.findings("check", "en/extra") if "text" in f]
    assert told(findings) == [("overflow", "number.degrees", "100")]


def test_both_strings_of_one_copy_count_as_drawn(kettle):
    add_string(kettle, "So", "")
    both = """char other[8];
    const char* extra = gf_format(other, 8, oled_language, gf_phrase(STR_EXTRA));
    snprintf(line, sizeof line, "%s %s", extra, drink); oled_literal((Box){2, 2, 90, 7}, line);"""
    add_screen(kettle, FORMAT_DRINK + both)
    assert fit(kettle)["findings"] == []


def test_two_numbers_in_one_copy_are_both_declared_even_if_they_read_the_same(kettle):
    add_screen(
        kettle,
        """char a[8], b[8], line[20];
        const char* one = gf_format(a, 8, oled_language, str_number_degrees(12));
        const char* other = gf_format(b, 8, oled_language, str_number_degrees(12));
        snprintf(line, 20, "%s-%s", one, other); oled_literal((Box){2, 2, 60, 7}, line);""",
    )
    assert fit(kettle)["findings"] == []


def test_strings_that_move_things_are_combined_only_if_their_changes_meet(kettle):
    add_string(kettle, "{a}", ranges(a=99))
    rows = """GfPhrase phrases[] = {str_extra(1), str_number_degrees(1)};
    for(int i = 0, x = 2; i < 2; i++) {
        char buffer[8];
        int width = 4 * (int)strlen(gf_format(buffer, 8, oled_language, phrases[i]));
        oled_text((Box){x, 2 + 20 * i, 20, 7}, phrases[i], 1, 1);
        oled_fill((Box){x, 11 + 20 * i, width, 1}, 1);
        x += 0 * width;
    }"""
    add_screen(kettle, rows)
    assert fit(kettle)["not_checked"] == []
    kettle.edit(SCREENS, "0 * width", "width")
    reasons = [entry["reason"] for entry in fit(kettle)["not_checked"]]
    assert ["11,000 combinations" in reason for reason in reasons] == [True, True]


@pytest.mark.parametrize("row_above", [2, 4])  # at 4 it shares a row of pixels with the others
def test_unit_that_a_number_pushes_meets_the_widest_value_beside_it(kettle, row_above):
    add_string(kettle, "{a}", ranges(a=999))
    line = """void line(int x, int y, int is_right, const char* text) {
        int w = 4 * (int)strlen(text);
        x -= is_right * w;
        GF_TEXT(text, x, y, w, 7);
        for(int i = x; i < x + w; i += 2) oled_buffer[(y + 3) / 8 * 128 + i] |= 1 << (y + 3) % 8;
    }"""
    kettle.append(SCREENS, f"#include <string.h>\n{line}\n")
    body = f"""char a[8], b[8];
    line(0, {row_above}, 0, "----------");
    const char* number = gf_format(a, 8, oled_language, str_number_degrees(1));
    line(0, 10, 0, number);
    line(4 * (int)strlen(number), 10, 0, "+++");
    line(34, 10, 1, gf_format(b, 8, oled_language, str_extra(1)));"""
    add_screen(kettle, body)
    assert "collision" in kettle.kinds("check", "en/extra")


def test_values_on_one_line_are_bounded_without_drawing_their_product(kettle):
    add_string(kettle, "{a} {b} {c} {d} {e} {f}", ranges(**dict.fromkeys("abcdef", 99)))
    add_screen(kettle, "oled_text((Box){2, 2, 120, 7}, str_extra(1, 1, 1, 1, 1, 1), 1, 1);")
    report = fit(kettle)
    [row] = [row for row in report["strings"] if row["key"] == "extra"]
    assert (report["findings"], report["not_checked"]) == ([], [])
    assert [len(number) for number in row["text"].split()] == [2] * 6
    kettle.edit(SCREENS, "120, 7}", f"{120 - row['spare_width'] - 1}, 7}}")
    assert [f["key"] for f in fit(kettle)["findings"]] == ["extra"]


def test_values_that_meet_are_refused_by_name_if_they_are_too_many(kettle):
    add_string(kettle, "{a}{b}{c}", ranges(a=99, b=99, c=99))
    add_screen(kettle, "oled_text((Box){2, 2, 120, 7}, str_extra(1, 1, 1), 1, 1);")
    [finding] = fit(kettle)["findings"]
    assert (finding["kind"], finding["key"]) == ("placeholder", "extra")
    assert finding["message"].startswith("has 1,000,000 combinations of values")


def test_wrapped_text_with_too_many_values_is_not_checked(kettle):
    add_string(kettle, "Tea {a} Tea {b} Tea {c}", ranges(a=99, b=99, c=99))
    add_screen(kettle, "oled_text((Box){2, 2, 40, 60}, str_extra(1, 1, 1), 1, 1);")
    report = fit(kettle)
    assert report["findings"] == []
    assert [(e["key"], e["reason"][:5]) for e in report["not_checked"]] == [("extra", "wraps")]


def test_range_of_32_bits_is_searched_by_its_digits(kettle):
    add_string(kettle, "{a} cup", "a = { min = -2147483647, max = 2147483647 }", "{a} cups")
    add_screen(kettle, "oled_text((Box){2, 2, 120, 7}, str_extra(1), 1, 1);")
    report = fit(kettle)
    [row] = [row for row in report["strings"] if row["key"] == "extra"]
    assert (report["findings"], report["not_checked"]) == ([], [])
    assert (len(row["text"]), "1" in row["text"]) == (len("-2000000000 cups"), False)


def test_plural_rule_that_singles_out_a_large_number_has_it_drawn(kettle):
    add_string(kettle, "{a} Tassen", ranges(a=9999), "{a} T")
    add_screen(kettle, "oled_text((Box){2, 2, 36, 7}, str_extra(2), 1, 1);")
    kettle.edit(PO, "plural=(n != 1)", "plural=(n != 1 && n != 5171)")
    assert kettle.only("overflow", "fit", "--lang", "de")["text"] == "5171 Tassen"


def test_search_that_would_take_too_long_is_refused_by_name(kettle):
    add_string(kettle, "{a}", ranges(a=999))
    slow = "sum(range(4_000_000)); app.lib.extra()\n    return app.lib.oled_buffer"
    add_screen(kettle, "oled_text((Box){2, 2, 36, 7}, str_extra(2), 1, 1);", slow)
    kettle.edit("goldframe.toml", "[tables]", "[scenes]\ntimeout = 2\n[tables]")
    [finding] = fit(kettle)["findings"]
    assert (finding["key"], "would take too long" in finding["message"]) == ("extra", True)


def test_scene_is_run_as_often_for_many_pages_as_for_few(kettle):
    runs = []
    for pages in (2, 40):
        source = f"""
@scene
def one(app):
    with open("runs", "a") as file:
        file.write("x")
    for _ in range({pages}):
        app.lib.draw_home()
        yield app.lib.oled_buffer
"""
        kettle.add_scenes("extra", source)
        kettle.write("runs", "")
        kettle.run("check", "en/extra")
        runs.append(len(kettle.read("runs")))
    assert runs[0] == runs[1] > 100


def test_other_frames_with_the_same_fault_are_listed_and_fail_under_pytest(kettle):
    kettle.edit(SCREENS, HOME, f"oled_fill((Box){{34, 20, 1, 12}}, 1);\n{HOME}")
    kettle.run("update")
    finding = kettle.only("collision", "fit", "--lang", "en")
    frames = {finding["frame"], *finding["also_in"]}
    assert frames == {"en/home/cold", "en/home/coffee"}
    failed = kettle.pytest().out
    assert all(f"FAILED goldframe.toml::{frame}" in failed for frame in frames)


def test_search_leaves_the_clock_as_the_frame_did(kettle):
    kettle.make_playable()
    tick = "struct timespec now; clock_gettime(CLOCK_MONOTONIC, &now);"
    tick += "oled_fill((Box){100 + now.tv_nsec / 1000000 % 20, 30, 1, 1}, 1);"
    kettle.edit("src/plain.c", "memcpy(pixels", f"{tick} memcpy(pixels")
    kettle.edit("src/plain.c", "#include <stdlib.h>", "#include <time.h>")
    kettle.add_scenes("extra", "@scene\ndef one(app):\n    yield\n    yield\n    yield")
    assert kettle.run("update").status == 0  # it draws each new frame again, without the search
    assert kettle.run("check", "--json").json["not_checked"] == []

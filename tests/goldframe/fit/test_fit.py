import shutil

import pytest

from tests.goldframe.support.kettle import PO, POT, SCREENS

NEW_KEY = '\nmsgctxt "{}"\nmsgid "{}"\nmsgstr "{}"\n'


def test_overflow_names_line_key_text_frame_and_c_line(kettle):
    line = kettle.translate("Kochen", "Wasserkochenlassen")
    drawn_at = kettle.line(SCREENS, "STR_MENU_ITEM_BOIL")
    expected = (
        f'{PO}:{line}  menu.item.boil  "Wasserkochenlassen" needs 77 px, has 58'
        f"  (de/menu/row_first, {SCREENS}:{drawn_at})"
    )
    assert expected in kettle.run("check").out.splitlines()


@pytest.mark.parametrize(("word", "kinds"), [("A" * 14 + "I", set()), ("A" * 15, {"overflow"})])
def test_fit_is_exact_to_the_pixel(kettle, word, kinds):
    kettle.translate("Kochen", word)  # 57 and 59 px, in a box of 58
    assert kettle.kinds("fit") == kinds


def test_text_that_wraps_to_too_many_lines_overflows(kettle):
    kettle.translate("Kein Wasser! Bitte füllen.", "Kein Wasser! Bitte den Kocher wieder füllen.")
    assert kettle.only("overflow", "fit")["message"] == "needs 3 lines, 23 px of height, has 15"


def test_scrolling_text_is_limited_in_width_alone(kettle):
    kettle.edit(PO, "Wasser einfüllen,", "Wasser einfüllen, " * 20)
    assert kettle.findings("fit") == []
    kettle.edit(PO, "Taste", "Taste" * 7)
    assert kettle.only("overflow", "fit")["message"].endswith(f'word is "{"Taste" * 7}"')


def test_value_that_no_scene_shows_must_fit(kettle):
    kettle.translate("{cups} Tassen {drink}", "{cups} Teetassen m. {drink}")
    finding = kettle.only("overflow", "fit")
    assert finding["text"] == "10 Teetassen m. Kaffee"


def test_plural_form_that_no_scene_shows_must_fit(kettle):
    kettle.edit(
        PO, "nplurals=2; plural=(n != 1)", "nplurals=3; plural=(n == 1 ? 0 : n == 7 ? 2 : 1)"
    )
    kettle.edit(
        PO, 'Tassen {drink}"', 'Tassen {drink}"\nmsgstr[2] "{cups} Tassenmengenzahl {drink}"'
    )
    assert kettle.only("overflow", "fit")["text"].startswith("7 Tassenmengenzahl")


def test_widest_number_is_found_in_the_middle_of_its_range(kettle):
    kettle.edit("goldframe.toml", "max = 100", "max = 211")
    kettle.edit(SCREENS, "{4, 16, 33, 21}", "{4, 16, 32, 21}")
    finding = kettle.only("overflow", "fit", "--lang", "en")
    assert (finding["text"], finding["file"]) == ("208", "goldframe.toml")


def test_digit_that_the_font_lacks_is_found(kettle):
    kettle.edit("tiny.bdf", "ENCODING 55\n", "ENCODING -1\n")
    messages = {f["message"] for f in kettle.findings("fit")}
    assert messages == {"has U+0037 DIGIT SEVEN, which the font lacks"}


def test_every_key_of_a_family_is_measured_in_each_of_its_boxes(kettle):
    kettle.edit(SCREENS, "top + 1, 58, 7}", "top + 1, row ? 58 : 44, 7}")
    finding = kettle.only("overflow", "fit")
    assert (finding["lang"], finding["key"]) == ("de", "menu.item.warm")


def test_worst_value_must_not_collide(kettle):
    kettle.edit(
        SCREENS, "if(kettle.is_empty)", "oled_fill((Box){34, 20, 1, 12}, 1);\nif(kettle.is_empty)"
    )
    finding = kettle.only("collision", "fit", "--lang", "en")
    assert (finding["key"], finding["text"]) == ("number.degrees", "100")


def test_every_fault_is_reported_at_once(kettle):
    kettle.translate("Kochen", "Wasserkochenlassen")
    kettle.translate("Menü", "Meøü€")
    kettle.translate("Wasserkocher", "")
    kettle.translate("{cups} Tassen {drink}", "{cups} Tassen {getränk}")
    found = sorted((f["kind"], f["key"]) for f in kettle.findings("fit"))
    assert found == [
        ("glyph", "menu.title"),
        ("glyph", "menu.title"),
        ("overflow", "menu.item.boil"),
        ("placeholder", "home.brewing"),
        ("untranslated", "home.title"),
    ]


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ("Tassen {drink}", "lacks {cups}"),
        ("{cups} {Tassen} {drink}", "has {Tassen}, which the English has not"),
        ("{cups Tassen {drink}", "has a lone {"),
    ],
)
def test_wrong_placeholder_is_named(kettle, form, cause):
    kettle.translate("{cups} Tassen {drink}", form)
    assert cause in kettle.only("placeholder", "fit")["message"]


def test_form_for_one_number_may_spell_it_out(kettle):
    kettle.translate("{cups} Tasse {drink}", "Eine Tasse {drink}")
    assert kettle.findings("fit") == []


def test_undeclared_placeholder_is_a_finding_in_every_language(kettle):
    kettle.edit("goldframe.toml", "cups = { min = 1, max = 12 }", "")
    assert "{cups} is not declared" in kettle.only("placeholder", "fit", "--lang", "de")["message"]


def test_value_outside_its_declared_range_is_a_finding(kettle):
    kettle.edit("goldframe.toml", "max = 100", "max = 90")
    message = kettle.only("placeholder", "fit", "--lang", "en")["message"]
    assert message == "has {degrees} = 94, but goldframe.toml declares -9 to 90"


def draw_literal(kettle, text):
    call = f'oled_literal((Box){{90, 30, 30, 7}}, "{text}");'
    kettle.edit(SCREENS, "if(kettle.is_empty)", f"{call} if(kettle.is_empty)")


def test_number_that_is_not_declared_is_a_finding(kettle):
    draw_literal(kettle, "12")
    assert "[numbers]" in kettle.only("placeholder", "fit", "--lang", "en")["message"]


def test_literal_that_the_cut_down_font_would_lack_is_a_finding(kettle):
    draw_literal(kettle, "Q")
    assert "U+0051" in kettle.only("glyph", "fit")["message"]
    kettle.append("goldframe.toml", 'keep = "Q"\n')
    assert kettle.findings("fit") == []


def test_phrase_cut_short_by_its_buffer_overflows(kettle):
    kettle.edit("src/oled.c", "buffer[64]", "buffer[16]")
    messages = {f["message"] for f in kettle.findings("fit", "--lang", "de")}
    assert messages == {"is cut short: its buffer in C needs 17 bytes"}


def test_fuzzy_entry_draws_the_english_and_is_a_finding(kettle):
    kettle.edit(PO, 'msgctxt "menu.title"', '#, fuzzy\nmsgctxt "menu.title"')
    assert "fuzzy" in kettle.only("untranslated")["message"]
    drawn = kettle.run("fit", "--lang", "de", "--json").json["strings"]
    assert [row["text"] for row in drawn if row["key"] == "menu.title"] == ["Menu"]


def test_draft_only_warns_and_stays_out_of_the_device_tables(kettle):
    shutil.copy(kettle / POT, kettle / "locale/fr.po")
    kettle.edit("goldframe.toml", "[strings]", '[strings]\ndrafts = ["fr"]')
    before = kettle.snapshot()
    assert kettle.run("update").status == 0
    assert all(name.startswith("goldens/fr/") for name in kettle.changes_since(before))
    ran = kettle.run("check", "--json")
    assert (ran.status, {w["kind"] for w in ran.json["warnings"]}) == (0, {"untranslated"})


def test_string_that_no_scene_draws_is_a_finding(kettle):
    kettle.append(POT, NEW_KEY.format("home.unused", "Unused", ""))
    kettle.append(PO, NEW_KEY.format("home.unused", "Unused", "Nie"))
    finding = kettle.only("undrawn", "fit")
    assert (finding["key"], finding["file"]) == ("home.unused", POT)


def test_string_that_is_only_tried_as_a_worst_case_is_not_drawn(kettle):
    kettle.edit("scenes/home.py", "app.lib.COFFEE", "app.lib.TEA")
    assert kettle.only("undrawn", "fit")["key"] == "drink.coffee"


def test_string_that_a_popup_always_covers_is_not_drawn(kettle):
    kettle.edit(SCREENS, "if(kettle.is_empty) ", "")
    assert "number.degrees" in {f["key"] for f in kettle.findings("fit") if f["kind"] == "undrawn"}


def test_scrolling_line_that_no_page_shows_is_a_finding(kettle):
    kettle.append("scenes/help.py", "        return\n")
    finding = kettle.only("undrawn", "fit")
    assert (finding["lang"], finding["message"][:25]) == ("de", "no frame shows its line 4")


def test_stale_tables_fail_check_but_only_warn_in_fit(kettle):
    kettle.append("generated/gf_strings.c", "/* edited */\n")
    assert kettle.only("stale")["file"] == "generated/gf_strings.c"
    ran = kettle.run("fit", "--json")
    assert (ran.status, ran.json["warnings"][0]["kind"]) == (0, "stale")


def test_table_gives_the_tightest_box_and_its_spare_pixels(kettle):
    rows = [line.split(None, 6) for line in kettle.run("fit", "--lang", "de").out.splitlines()]
    assert ["de", "home.brewing", "84x7", "1", "22", "0", '"10 Tassen Kaffee"'] in rows


def test_po_file_from_elsewhere_overrides_its_language(kettle, tmp_path):
    sent = tmp_path / "final (2).po"
    text = kettle.read(PO).replace("Kochen", "Wasserkochenlassen").replace(": de", ": de_DE")
    sent.write_text(text, encoding="utf-8")
    before = kettle.snapshot()
    finding = kettle.only("overflow", "fit", "--po", str(sent))
    assert (finding["lang"], finding["file"]) == ("de", str(sent))
    assert kettle.changes_since(before) == set()
    assert kettle.findings() == []


def test_po_file_that_does_not_exist_is_refused(kettle):
    assert "gone.po: No such file" in kettle.refusal("fit", "--po", "gone.po")


def test_key_past_the_end_of_the_table_is_a_finding(kettle):
    line = kettle.edit(SCREENS, "STR_MENU_ITEM_BOIL + row", "row ? STR_MENU_ITEM_BOIL + row : 999")
    for command in ("check", "fit"):
        finding = kettle.only("placeholder", command, "--lang", "en")
        assert (finding["line"], finding["text"]) == (line, "?")


def test_code_point_that_is_none_is_still_named(kettle):
    kettle.edit("src/oled.c", "GF_MISSING(code)", "GF_MISSING(~code)")
    kettle.translate("Kochen", "€")
    assert "U+FFFFDF53," in kettle.only("glyph", "fit")["message"]

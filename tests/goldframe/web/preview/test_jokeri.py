"""Jokeri's page in Chromium, held against the goldens and against `goldframe fit`."""

import difflib
import json
import random
import re

import pytest

from goldframe.strings.po import parse_po
from tests.goldframe.support.kettle import Kettle
from tests.goldframe.support.projects import (
    KA,
    POLISH,
    forms_in,
    goldens_of,
    msgfmt_objection,
    rebuild,
)

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("pages")]

LABEL = "menu.item.settings"
PARAGRAPH = "rules.goal.bid"
GEORGIAN = "აბგდევზთიკლმნოპრსტუფქღყშჩცძწჭხჯ"


def altered(text, rng):
    """Longer, shorter or wrong, by a little: the verdicts that are easy to get wrong are close."""
    letters = "".join(rng.choices(GEORGIAN + "gjy,Ä", k=rng.randint(1, 4)))
    at = rng.choice([found.start() for found in re.finditer(r"^| |$", text)])
    return rng.choice(
        [
            *[text + letters] * 4,
            *[f"{text[:at]} {letters} {text[at:]}".strip()] * 3,
            *[re.sub(f"[{GEORGIAN}]", "", text, count=2) or text] * 2,
            " ".join([text] * 3),
            text.replace("\u00ad", ""),
            text + rng.choice("Ж\u200b♠"),
            text + rng.choice(["{", "{nobody}"]),
            text.partition("{")[0],
            "",
        ]
    )


def template_of(suite):
    return parse_po((suite / "fap/locale/jokeri.pot").read_bytes(), "").entries


def polish_po(suite, own):
    """But for its `own` strings it is the English, which is known to fit."""
    header = f"Content-Type: text/plain; charset=UTF-8\nPlural-Forms: {POLISH}\n"
    fields = [("msgid", ""), ("msgstr", header)]
    for entry in template_of(suite):
        forms = own.get(entry.key, [entry.source[0], *entry.source[1:] * 2])
        names = ["msgstr"] if len(forms) == 1 else [f"msgstr[{form}]" for form in range(3)]
        fields.append(("msgctxt", entry.key))
        fields += zip(("msgid", "msgid_plural"), entry.source, strict=False)
        fields += zip(names, forms, strict=True)
    return "".join(f"{name} {json.dumps(text, ensure_ascii=False)}\n" for name, text in fields)


def assert_verdicts_are_fits(visitor, suite, tmp_path, lang):
    """Returns the kinds of finding that were met."""
    path = tmp_path / f"{lang}.po"
    path.write_bytes(visitor.download())
    fit = suite.run("fit", "--po", str(path), "--json").json
    page = visitor.verdicts()
    kinds = {key: set() for key in page}
    for finding in fit["findings"]:
        kinds[finding["key"]].add(finding["kind"])
    assert {key: verdict.kinds for key, verdict in page.items()} == kinds
    widths = {
        row["key"]: f"{row['box_width'] - row['spare_width']} of {row['box_width']} px"
        for row in fit["strings"]
        if kinds.get(row["key"]) == set() and "As part of" not in page[row["key"]].words
    }
    assert len(widths) > 10
    assert {key: page[key].width for key in widths} == widths
    return set().union(*kinds.values())


def test_every_frame_drawn_in_the_browser_equals_its_golden(visit, jokeri):
    visitor = visit(jokeri / "page.html")
    for lang in ("ka", "en"):
        goldens = goldens_of(jokeri, lang)
        assert visitor.gallery(lang) == goldens
        # Only a frame that the page drew for itself can be played from.
        drawn = visitor.page.locator("#gallery figcaption a").count()
        assert drawn == sum(not name.startswith("specimen/") for name in goldens)


@pytest.mark.parametrize("rounds", [1, pytest.param(3, marks=pytest.mark.wide)])
def test_verdicts_equal_those_of_fit(visit, jokeri, tmp_path, rounds):
    visitor, met = visit(jokeri / "page.html"), set()
    forms = forms_in((jokeri / KA).read_bytes())
    for seed in range(rounds):
        rng = random.Random(seed)
        visitor.type_all(
            {
                key: [altered(text, rng) if rng.random() < 0.6 else text for text in texts]
                for key, texts in forms.items()
            }
        )
        met |= assert_verdicts_are_fits(visitor, jokeri, tmp_path, "ka")
    assert met >= {"overflow", "glyph", "placeholder", "untranslated"}


@pytest.mark.wide
def test_language_begun_in_the_page_is_judged_by_its_own_plural_rule(visit, jokeri, tmp_path):
    visitor = visit(jokeri / "page.html")
    visitor.begin("pl")
    assert visitor.gallery("pl.1") == goldens_of(jokeri, "en")
    visitor.go("lang=pl.1")
    texts = {entry.key: entry.source[-1:] * 3 for entry in template_of(jokeri)[::2]}
    visitor.type_all(texts | {"bidding.over": ["lewa", "{over} lewy", "{over} Wwwwwwwwwwwwww"]})
    assert "Too wide" in visitor.said("bidding.over")
    assert assert_verdicts_are_fits(visitor, jokeri, tmp_path, "pl") >= {"overflow", "untranslated"}
    assert msgfmt_objection(visitor.download()) is None


def test_overlong_label_turns_red_then_green_and_is_all_that_the_download_changes(visit, jokeri):
    visitor, original = visit(jokeri / "page.html", f"key={LABEL}"), (jokeri / KA).read_bytes()
    assert visitor.download() == original

    def colour():
        red, green, _ = map(int, re.findall(r"\d+", visitor.row(LABEL).evaluate(script)))
        return "red" if red > green else "green"

    script = "(row) => getComputedStyle(row).borderLeftColor"
    before = visitor.picture(LABEL)
    visitor.type(LABEL, "ჩემი\u00a0მორგება")
    unbroken = visitor.verdicts()[LABEL].width
    visitor.type(LABEL, "ჩემი მორგება")
    assert visitor.verdicts()[LABEL].width == unbroken  # what to cut, and not just "two lines"
    visitor.type(LABEL, "პარამეტრები")
    assert colour() == "red"
    assert re.search(r"Too wide by \d+ px", visitor.said(LABEL))
    for key in [*["Backspace"] * 6, "."]:
        visitor.page.keyboard.press(key)
    visitor.settle()
    assert colour() == "green"
    assert re.search(r"\d+ px to spare", visitor.said(LABEL))
    assert visitor.picture(LABEL) != before

    edited = visitor.download()
    assert msgfmt_objection(edited) is None
    lines = difflib.ndiff(*(data.decode().split("\n") for data in (original, edited)))
    assert [line for line in lines if line[0] in "+-"] == [
        f'- msgstr "{forms_in(original)[LABEL][0]}"',
        '+ msgstr "პარამ."',
    ]
    visitor.click("Revert")
    assert visitor.download() == original


def test_paragraph_is_shown_whole_at_any_length(visit, jokeri):
    visitor = visit(jokeri / "page.html", f"key={PARAGRAPH}")

    def picture_of(lines):
        visitor.type(PARAGRAPH, "\n".join(lines))
        assert f"{len(lines)} line" in visitor.said(PARAGRAPH)
        return visitor.picture(PARAGRAPH)

    lines = [f"ხაზი {number % 3}" for number in range(60)]
    assert picture_of(lines) == b"".join(picture_of([line]) for line in lines[:3]) * 20
    visitor.type(PARAGRAPH, "\n".join([*lines, "Ж"]))
    assert "The font lacks “Ж” (U+0416)" in visitor.said(PARAGRAPH)
    assert [key for key, verdict in visitor.verdicts().items() if verdict.kinds] == [PARAGRAPH]


@pytest.mark.wide
def test_third_language_is_one_po_file(visit, jokeri, tmp_path):
    suite = Kettle(tmp_path / "jokeri", jokeri.root)
    own = {"language.name": ["POLSKI"], "bidding.over": ["+{over}", "+{over} y", "+{over} w"]}
    suite.write("fap/locale/pl.po", polish_po(suite, own))

    before = suite.snapshot()
    assert suite.run("update").status == 0
    changed = {name.split("/")[1] for name in suite.changes_since(before)}
    assert changed == {"pl", "generated"}
    rebuild(suite)
    visitor = visit(suite / "page.html", "lang=pl")
    assert visitor.row("bidding.over").locator("textarea").count() == 3
    assert visitor.gallery("pl") == goldens_of(suite, "pl")
    visitor.go("view=play&lang=ka&frame=settings/language")
    visitor.page.keyboard.press("ArrowRight")
    assert visitor.device() == goldens_of(suite, "pl")["settings/language"]
    assert visitor.device() != goldens_of(suite, "en")["settings/language"]


@pytest.mark.parametrize("width", [390, 1280])
def test_no_view_is_wider_than_the_window(visit, jokeri, width):
    visitor = visit(jokeri / "page.html", viewport={"width": width, "height": 800})
    visitor.type(LABEL, "პარამეტრები" * 9)
    for route in (f"key={PARAGRAPH}", f"view=screens&key={LABEL}", "view=letters", "view=play"):
        visitor.go(route)
        assert visitor.page.evaluate("document.documentElement.scrollWidth") <= width, route

"""What the C code and the translators count on in the template."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

LOCALE = Path(__file__).parents[2] / "fap" / "locale"
TEMPLATE = (LOCALE / "jokeri.pot").read_text(encoding="utf-8")
KEYS = re.findall(r'^msgctxt "(.+)"', TEMPLATE, re.MULTILINE)


def test_every_string_has_a_note_for_the_translator():
    assert re.findall(r'^#\. .+\nmsgctxt "(.+)"', TEMPLATE, re.MULTILINE) == KEYS


@pytest.mark.parametrize(
    ("family", "prefix"),
    [
        ("menu.item.", "MENU_"),
        ("settings.name.", "SETTING_"),
        ("settings.bots.", "BOT_"),
        ("rule_set.", "RULES_"),
        ("seat.initial.", "SEAT_"),
        ("seat.name.", "SEAT_"),
        ("rank.", "RANK_"),
        ("trump.is.", "SUIT_"),
        ("joker.call.", "JOKER_"),
        ("start_over.answer.", "ANSWER_"),
        ("notice.what.", "REQUEST_"),
        ("notice.why.", "STORAGE_"),
    ],
)
def test_a_family_of_keys_keeps_step_with_its_enum(app, family, prefix):
    offsets = {
        place - getattr(app.lib, prefix + key.removeprefix(family).upper())
        for place, key in enumerate(KEYS)
        if key.startswith(family)
    }
    assert len(offsets) == 1


def test_the_rulebook_holds_every_rules_key_and_knows_its_headings(app):
    keys = [key for key in KEYS if key.startswith("rules.")]
    shown = [
        (KEYS[app.lib.rulebook_key(place)], app.lib.rulebook_is_heading(place))
        for place in range(len(keys))
    ]
    assert shown == [(key, key.endswith(".title")) for key in keys]


def test_georgian_is_written_in_mkhedruli():
    assert re.findall("[\u1c90-\u1cbf]+", (LOCALE / "ka.po").read_text(encoding="utf-8")) == []


@pytest.mark.skipif(not shutil.which("msgfmt"), reason="needs gettext's msgfmt")
@pytest.mark.parametrize("po", sorted(LOCALE.glob("*.po")), ids=lambda po: po.name)
def test_gettext_accepts_the_translation(po, tmp_path):
    command = ["msgfmt", "--check", "-o", tmp_path / "messages.mo", po]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr

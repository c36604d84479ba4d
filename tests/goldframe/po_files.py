"""PO files as editors and people save them, for Python's reader and the preview's alike."""

import unicodedata

from tests.goldframe.kettle import EXAMPLE, PO

CLEAN = (EXAMPLE / PO).read_text(encoding="utf-8")
RULE = "nplurals=2; plural=(n != 1);"
BOIL = 'msgstr "Kochen"'


def reordered():
    header, *entries = CLEAN.strip().split("\n\n")
    return "\n\n".join([*reversed(entries), header])


def in_charset(name):
    return CLEAN.replace("UTF-8", name).encode(name)


SAME_STRINGS = {
    "BOM": CLEAN.encode("utf-8-sig"),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "UTF-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": f"\ufeff{CLEAN}".encode("utf-16-be"),
    "ISO-8859-1": in_charset("ISO-8859-1"),
    "CP1250": in_charset("CP1250"),
    "rewrapped": CLEAN.replace('msgstr "Wasser ein', 'msgstr ""\n"Wasser "\n  "ein').encode(),
    "reordered": reordered().encode(),
    "obsolete": f'{CLEAN}\n#, fuzzy\n#~ msgctxt "x"\n#~ msgid "A"\n#~ msgstr "B"\n'.encode(),
    "obsolete first": CLEAN.replace(
        "#. Title of the menu.", '#, fuzzy\n#~ msgid "Old"\n#~ msgstr "Alt"\n'
    ).encode(),
    "no final newline": CLEAN.rstrip().encode(),
    "no blank lines": CLEAN.replace("\n\n", "\n").encode(),
    "fuzzy header": CLEAN.replace('msgid ""', '#, fuzzy\nmsgid ""', 1).encode(),
    "decomposed accents": unicodedata.normalize("NFD", CLEAN).encode(),
    "escaped bytes": CLEAN.replace("Menü", "Men\\303\\274").encode(),
}
# What is put in place of a line, and the cause that is named.
BROKEN = {
    "missing closing quote": (BOIL, 'msgstr "Kochen', "closing quote is missing"),
    "missing opening quote": (BOIL, 'msgstr Kochen"', "opening quote is missing"),
    "escaped closing quote": (BOIL, 'msgstr "Kochen\\"', "closing quote is missing"),
    "curly quotes": (BOIL, "msgstr „Kochen“", "curly quotes"),
    "curly closing quote": (BOIL, 'msgstr "Kochen”', "curly quotes"),
    "bare inner quotes": (BOIL, 'msgstr "Das "Kochen" hier"', "outside the quotes"),
    "bad escape": (BOIL, 'msgstr "Koch\\qen"', "bad escape \\q"),
    "merge marker": (BOIL, f"<<<<<<< HEAD\n{BOIL}", "merge conflict"),
    "duplicate": ('msgctxt "help.title"', 'msgctxt "menu.item.help"', "duplicate of"),
    "wrong form": ("msgstr[1]", "msgstr[2]", "expected msgstr[1]"),
    "unknown charset": ("UTF-8", "UTF-9", "unknown charset"),
    "false charset": ("UTF-8", "ISO-8859-1", "but the file is UTF-8"),
}

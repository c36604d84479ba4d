"""PO files as editors and people save them, for Python's reader and the preview's alike."""

import unicodedata

from tests.goldframe.support.kettle import EXAMPLE, PO

CLEAN = (EXAMPLE / PO).read_text(encoding="utf-8")
RULE = "nplurals=2; plural=(n != 1);"
BOIL = 'msgstr "Kochen"'
CUPS = 'msgstr[1] "{cups} Tassen {drink}"'
OBSOLETE_TITLE = '#~ msgctxt "help.title"\n#~ msgid "Help"\n#~ msgstr "Hilfe"\n'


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
    "CR": CLEAN.replace("\n", "\r").encode(),
    "BOM before another charset": CLEAN.replace("UTF-8", "ISO-8859-1").encode("utf-8-sig"),
    "escaped legacy bytes": in_charset("ISO-8859-1").replace(b"Men\xfc", b"Men\\374"),
    "wrapped charset": in_charset("CP1250").replace(b"=CP", b'=C"\n"P'),
    "stray byte in a comment": b"# Andr\xe9\n" + CLEAN.encode() + b"# \xff\n",
    "stray byte in the header": CLEAN.encode().replace(b": kettle", b": caf\xe9"),
    "joined lines": CLEAN.replace("Kochen", "Koch\\\nen").encode(),
    "second semicolon": CLEAN.replace(RULE, f"{RULE};").encode(),
    "words after the rule": CLEAN.replace(RULE, f"{RULE}\\\\n # two").encode(),
    "rule in another order": CLEAN.replace(RULE, "plural=n!=01; nplurals= 2").encode(),
    "rule that counts below zero": CLEAN.replace("(n != 1)", "n - 1 > 0").encode(),
    "empty form that no number takes": CLEAN.replace("nplurals=2", "nplurals=3")
    .replace(CUPS, f'{CUPS}\nmsgstr[2] ""')
    .encode(),
    "empty form for millions": CLEAN.replace(RULE, "nplurals=3; plural=n>999999 ? 2 : n!=1;")
    .replace(CUPS, f'{CUPS}\nmsgstr[2] ""')
    .encode(),
}
# gettext cannot read these. goldframe does, with a warning.
FOREIGN = ("BOM", "UTF-16", "UTF-16 big-endian", "CR", "BOM before another charset")
# A file that goldframe reads and msgfmt refuses, a text on the line that is named, and the cause.
MALFORMED = {
    "extra form": (CLEAN.replace(CUPS, f'{CUPS}\nmsgstr[2] "x"'), "msgstr[0]", "nplurals=2"),
    "unused form left out": (CLEAN.replace("nplurals=2", "nplurals=3"), "msgstr[0]", "nplurals=3"),
    "spaces in the rule": (CLEAN.replace("plural=", "plural = "), "nplurals", "without spaces"),
    "final newline": (CLEAN.replace("Kochen", "Kochen\\n"), "Kochen", "both end with \\n"),
    "obsolete twin": (f"{CLEAN}\n{OBSOLETE_TITLE}", "#~", "obsolete duplicate of 'help.title'"),
    "words after #~": (f"{CLEAN}\n#~ Old strings\n", "#~", "what follows #~"),
    "#| before no entry": (f'{CLEAN}\n#| msgid "Old"\n', "#|", "directly before its entry"),
    "no-break space": (CLEAN.replace(BOIL, f"{BOIL}\xa0"), "Kochen", "U+00A0"),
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

"""What Unicode says of a character, where `unicodedata` does not say it in one call."""

from __future__ import annotations

import unicodedata

_WITHOUT_INK = frozenset({"Cc", "Cf", "Co", "Cs", "Zl", "Zp", "Zs"})
# The default-ignorable characters of other categories, and the symbols that are meant to be blank.
_ALSO_WITHOUT_INK = (
    (0x034F, 0x034F),
    (0x115F, 0x1160),
    (0x17B4, 0x17B5),
    (0x180B, 0x180F),
    (0x2065, 0x2065),
    (0x2800, 0x2800),
    (0x3164, 0x3164),
    (0xFE00, 0xFE0F),
    (0xFFA0, 0xFFA0),
    (0xFFF0, 0xFFF8),
    (0x1D159, 0x1D159),
    (0xE0000, 0xE0FFF),
)


def is_visible(character: str) -> bool:
    """One that is newer than Python's tables counts as visible."""
    code = ord(character)
    return unicodedata.category(character) not in _WITHOUT_INK and not any(
        first <= code <= last for first, last in _ALSO_WITHOUT_INK
    )


def is_mark(character: str) -> bool:
    """An accent, say, but not a variation selector."""
    return unicodedata.category(character)[0] == "M" and is_visible(character)


def name_characters(text: str) -> str:
    return " and ".join(f"U+{ord(c):04X} {unicodedata.name(c, '')}".rstrip() for c in text)


def language_of(lang: str) -> str:
    """Without its region or script, and in two letters if its capitals have rules of their own."""
    language = lang.replace("-", "_").replace("@", "_").partition("_")[0].lower()
    return {"aze": "az", "ell": "el", "lit": "lt", "tur": "tr"}.get(language, language)


def is_turkic(lang: str) -> bool:
    """Whether the capital of i has a dot."""
    return language_of(lang) in ("tr", "az")

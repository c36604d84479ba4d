"""What Unicode says of a character, and what goldframe cannot judge of a text in its script."""

from __future__ import annotations

import unicodedata

RIGHT_TO_LEFT = (
    "has right-to-left text; goldframe cannot judge whether the app draws it in the right order,"
    " so have a reader look at the frames"
)
SHAPING = (
    "is in a script that needs shaping; goldframe cannot judge whether its letters are joined,"
    " ordered and stacked as they should be, so have a reader look at the frames"
)
RIGHT_TO_LEFT_AND_SHAPING = (
    "has right-to-left text in a script that needs shaping; goldframe cannot judge whether the app"
    " draws it in the right order and joins its letters, so have a reader look at the frames"
)
MARKS = (
    "has a combining mark that is drawn as a glyph of its own; goldframe cannot judge whether it"
    " sits on its letter and clear of other marks, so look at the frames"
)
DOTTED_I = (
    "has an i, which a font that folds draws as I, though its capital in this language is İ;"
    " goldframe cannot judge which was meant, so type the capital"
)

_RIGHT_TO_LEFT = ("R", "AL", "RLE", "RLO", "RLI")
# Arabic's presentation forms are not here, since they are shaped already.
_SHAPED = (
    (0x0600, 0x077F),  # Arabic, Syriac
    (0x07C0, 0x07FF),  # N'Ko
    (0x0840, 0x109F),  # Mandaic, more Arabic, the Indic scripts, Thai, Lao, Tibetan, Myanmar
    (0x1100, 0x11FF),  # Hangul's conjoining jamo
    (0x1700, 0x18AF),  # the Philippine scripts, Khmer, Mongolian
    (0x1900, 0x1AAF),  # Limbu to Tai Tham
    (0x1B00, 0x1C4F),  # Balinese to Lepcha
    (0xA800, 0xAAFF),  # Syloti Nagri to Tai Viet
    (0xABC0, 0xABFF),  # Meetei Mayek
    (0xD7B0, 0xD7FF),  # more jamo
    (0x10D00, 0x10D3F),  # Hanifi Rohingya
    (0x11000, 0x11FAF),  # Brahmi and its kin
    (0x1E900, 0x1E95F),  # Adlam
)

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


def cannot_judge(lang: str, text: str, *, folds: bool = False) -> str | None:
    """The message of a warning, which is the same for any text that has its cause.

    `folds` is for a text that is not from a PO file, in an app with a font that folds.
    """
    characters = set() if text.isascii() else set(text)
    needs_shaping = any(map(is_shaped, characters))
    if any(map(is_right_to_left, characters)):
        return RIGHT_TO_LEFT_AND_SHAPING if needs_shaping else RIGHT_TO_LEFT
    if needs_shaping:
        return SHAPING
    if any(map(is_mark, characters)):
        return MARKS
    return DOTTED_I if folds and "i" in text and is_turkic(lang) else None


def is_right_to_left(character: str) -> bool:
    return unicodedata.bidirectional(character) in _RIGHT_TO_LEFT


def is_shaped(character: str) -> bool:
    """A script's digits and its currency sign stand alone."""
    code = ord(character)
    is_letter = character.isalpha() or unicodedata.category(character)[0] == "M"
    return is_letter and any(first <= code <= last for first, last in _SHAPED)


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

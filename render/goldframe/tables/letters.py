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

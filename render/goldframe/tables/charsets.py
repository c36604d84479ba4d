"""From the numbers of a BDF font's glyphs to Unicode."""

from __future__ import annotations

import re
from collections.abc import Collection

_UNICODE = re.compile(r"ISO-?10646.*|UNICODE.*|ISO-?8859-1|FONTSPECIFIC.*|ISO646.*|-.*")
_ONE_BYTE = {"JISX0201": "shift_jis_2004", "TIS620": "tis_620"}
# A font numbers these by row and cell, and EUC sets the high bit of both.
_ROW_AND_CELL = {"GB2312": "gb2312", "JISX0208": "euc_jp", "KSC5601": "euc_kr", "KSX1001": "euc_kr"}
_TWO_BYTES = {"BIG5": "cp950", "GBK": "gbk"}


def code_points(charset: str, numbers: Collection[int]) -> dict[int, int] | None:
    """By each number that stands for a character. None if the charset is unknown or belied."""
    if _UNICODE.fullmatch(charset):
        return {number: number for number in numbers}
    family = re.split(r"[.-]", charset)[0]
    wide = [number for number in numbers if number > 0xFF]
    encoded = {number: bytes([number]) for number in numbers if number <= 0xFF}
    beyond: list[int] = []
    if family in _ROW_AND_CELL and all(map(_is_row_and_cell, wide)):
        codec = _ROW_AND_CELL[family]
        encoded |= {number: (number | 0x8080).to_bytes(2) for number in wide}
    elif family in _TWO_BYTES and all(0x8140 <= number <= 0xFEFE for number in wide):
        codec = _TWO_BYTES[family]
        encoded |= {number: number.to_bytes(2) for number in wide}
    else:
        codec = _ONE_BYTE.get(family, re.sub(r"^(MICROSOFT|IBM)-", "", charset))
        if not _has_upper_half(codec):
            return None
        beyond = wide  # symbols that were added by their code points, such as Powerline's
    letters = {number: data.decode(codec, "ignore") for number, data in encoded.items()}
    codes = {number: ord(letter) for number, letter in letters.items() if len(letter) == 1}
    return codes | {number: number for number in set(beyond).difference(codes.values())}


def _is_row_and_cell(number: int) -> bool:
    return number <= 0xFFFF and all(0x21 <= byte <= 0x7E for byte in (number & 0x7F7F).to_bytes(2))


def _has_upper_half(codec: str) -> bool:
    """Fonts that say ASCII often go on into Latin-1, or into something else."""
    try:
        return any(bytes([byte]).decode(codec, "ignore") for byte in range(0x80, 0x100))
    except (LookupError, ValueError):
        return False

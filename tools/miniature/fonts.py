"""Writes a BDF font in u8g2's format.

After a header come the glyphs with codes of one byte, a table of shortcuts, and the other glyphs.
Each glyph has its code, its length and then bits, the lowest first: five measures, and pairs of
runs of blank pixels and of ink. After each pair, a set bit repeats it and a clear one ends it.
"""

import re
import struct
from itertools import groupby

from goldframe.codegen.bdf import Face, Glyph

_BLANK, _INK = 3, 2  # bits of each run
_MEASURES = (4, 5, 3, 5, 6)  # bits of the width, the height, x, y and the advance
_PAIR = re.compile(f"(0{{0,{2**_BLANK - 1}}})(1{{0,{2**_INK - 1}}})")


def encode_font(face: Face) -> bytes:
    def glyphs(codes: range, code_bytes: int) -> bytes:
        bits = ((c, _bits(g, face.ascent)) for c, g in sorted(face.glyphs.items()) if c in codes)
        return b"".join(
            c.to_bytes(code_bytes) + bytes([code_bytes + 1 + len(b)]) + b for c, b in bits
        )

    parts = [glyphs(range(*ends), 1) for ends in ((0, 0x41), (0x41, 0x61), (0x61, 0x100))]
    narrow = b"".join(parts) + bytes(2)
    starts = len(parts[0]), len(parts[0]) + len(parts[1]), len(narrow)
    sizes = len(face.glyphs) % 256, 0, _BLANK, _INK, *_MEASURES
    header = struct.pack(">9B4xB3x3H", *sizes, face.ascent, *starts)
    return (
        header + narrow + struct.pack(">2H", 4, 0xFFFF) + glyphs(range(0x100, 0xFFFF), 2) + bytes(2)
    )


def _bits(glyph: Glyph, ascent: int) -> bytes:
    signed = glyph.left, ascent - glyph.top - glyph.height, glyph.advance
    raised = (value + 2 ** (bits - 1) for value, bits in zip(signed, _MEASURES[2:], strict=True))
    fields = [*zip((glyph.width, glyph.height, *raised), _MEASURES, strict=True)]
    row_bits = (glyph.width + 7) // 8 * 8
    padded = "".join(f"{byte:08b}" for byte in glyph.rows)
    pixels = "".join(padded[row * row_bits :][: glyph.width] for row in range(glyph.height))
    for (blank, ink), same in groupby(filter(any, _PAIR.findall(pixels))):
        fields += [(len(blank), _BLANK), (len(ink), _INK), *[(1, 1) for _ in same][1:], (0, 1)]
    number = length = 0
    for value, bits in fields:
        assert 0 <= value < 2**bits, "the glyph is too large"
        number, length = number | value << length, length + bits
    return number.to_bytes((length + 7) // 8, "little")

"""An app whose strings are not UTF-8 in memory."""

from tests.goldframe.support.catalogs import places
from tests.goldframe.support.foreign_apps import copy_of

APP = """
unsigned char pixels[64 * 32];
static void bar(int x, int y, int glyph) {
    for(int bit = 0; bit < 7 && x < 64; bit++) pixels[(y + bit) * 64 + x] = (glyph | 64) >> bit & 1;
}
void put_glyph(int x, int y, int glyph) { bar(x, y, glyph); }
void put_text(int y, const char* text) { for(int at = 0; text[at]; at++) bar(8 * at, y, text[at]); }
void show(void) {
    put_text(0, "\\1\\2\\3\\4\\2\\3\\1\\2\\3");
    for(int at = 0; at < 9; at++) put_glyph(8 * at, 16, 3 - at % 2);
}
"""
HOOKS = """#include <string.h>
#include "gf_hook.h"
static const unsigned letters[] = {0, 'a', 0x10D0, 0xE4, 0x1D11E};
static unsigned next(const unsigned char** at) { return letters[*(*at)++]; }
GF_HOOK(void, put_text, (int y, const char* text)) {
    GF_TEXT(GF_DECODE(text, next), 0, y, 8 * strlen(text), 7);
    if(strchr(text, 4)) GF_MISSING(letters[4]);
    GF_REAL(put_text)(y, text);
}
GF_HOOK(void, put_glyph, (int x, int y, int glyph)) {
    GF_LETTER(letters[glyph], x, y, 8, 7);
    GF_REAL(put_glyph)(x, y, glyph);
}
"""
SUITE = """
screen = { width = 64, height = 32, layout = "bytes", buffer = "pixels" }
c = { sources = ["*.c"], headers = ["app.h"] }
catalog = { files = "*.json" }
"""


def test_hooks_decode_whole_texts_and_single_letters(tmp_path):
    app = copy_of("bare", tmp_path)
    (app / "bare.c").unlink()
    files = {"app.c": APP, "hooks.c": HOOKS, "app.h": "void show(void);", "goldframe.toml": SUITE}
    for name, text in (files | {"en.json": '["aაä𝄞აäaაä",\n"äაäაäაäაä"]'}).items():
        app.write(name, text)
    app.add_scenes("one", "@scene\ndef both(app):\n    app.lib.show()")
    findings = app.findings("fit")
    assert places(findings, "message") == [
        ("glyph", "en.json", 1, "has U+1D11E MUSICAL SYMBOL G CLEF, which the font lacks"),
        ("overflow", "en.json", 1, "needs 72 px, has 64 to the screen's edge"),
        ("overflow", "en.json", 2, "needs 72 px, has 64 to the screen's edge"),
    ]

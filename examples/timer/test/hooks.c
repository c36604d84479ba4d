/* Tells goldframe of each text that the timer draws. */
#include "font.h"
#include "gf_hook.h"
#include "gfx.h"

GF_HOOK(void, gfx_text, (int x, int y, const char* text, int scale)) {
    GF_TEXT(text, x, y, gfx_text_width(text, scale), GFX_LINE * scale);
    for(const char* rest = text; *rest;) {
        unsigned code = gfx_next_letter(&rest);
        if(!font_glyph(code)) GF_MISSING(code);
    }
    GF_REAL(gfx_text)(x, y, text, scale);
}

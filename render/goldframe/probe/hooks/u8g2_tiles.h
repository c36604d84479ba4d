/* Reports u8x8's texts. A glyph is whole tiles, which replace what was there. */

typedef void (*DrawTiles)(u8x8_t*, uint8_t, uint8_t, uint8_t);

GF_HELPER void
draw_tiled(u8x8_t* u8x8, uint8_t x, uint8_t y, uint8_t code, int wide, int high, DrawTiles draw) {
    enum { FIRST, LAST, TILES_ACROSS, TILES_DOWN }; /* a font's first bytes */
    const uint8_t* font = u8x8->font;
    use_u8x8(u8x8);
    GfLetter glyph = glyph_for(code, UINT8_MAX, true);
    glyph.is_missing |= code < font[FIRST] || code > font[LAST];
    glyph.x = x * TILE;
    glyph.y = y * TILE;
    set_cell(&glyph, 0, wide * font[TILES_ACROSS] * TILE, 0, high * font[TILES_DOWN] * TILE);
    is_drawing_glyph = code && code != '\r';
    if(is_drawing_glyph) gf_text_glyph(&glyph);
    draw(u8x8, x, y, code);
    is_drawing_glyph = false;
    gf_display_changed();
}

#define DRAWS_TILES(name, wide, high)                                                     \
    GF_HOOK_IF_DEFINED(void, name, (u8x8_t * u8x8, uint8_t x, uint8_t y, uint8_t code)) { \
        draw_tiled(u8x8, x, y, code, wide, high, GF_REAL(name));                          \
    }
DRAWS_TILES(u8x8_DrawGlyph, 1, 1)
DRAWS_TILES(u8x8_Draw1x2Glyph, 1, 2)
DRAWS_TILES(u8x8_Draw2x2Glyph, 2, 2)

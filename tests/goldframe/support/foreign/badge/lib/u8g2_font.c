/* A glyph is a pattern made from its code: 5 by 7 pixels, and 2 more below for a g.
 * A j reaches back past the pen. */
#include "u8g2.h"

const uint8_t u8g2_font_6x10_tf[] = {32, 255}, u8x8_font_chroma48medium8_r[] = {32, 127, 1, 1};

static int has_dot(int code, int x, int y) {
    if(code == ' ' || x > 4 || y > (code == 'g' ? 8 : 6)) return 0;
    return x == 0 || y == 0 || (x == 4 && y == 6) || (y % 2 == 0 && code >> (x + y) % 7 & 1);
}

uint16_t u8x8_ascii_next(u8x8_t* u8x8, uint8_t byte) {
    return byte && byte != '\n' ? byte : 0xFFFF;
}

uint16_t u8x8_utf8_next(u8x8_t* u8x8, uint8_t byte) {
    if(!byte || byte == '\n') return 0xFFFF;
    if(!u8x8->utf8_state && byte < 0xC0) return byte;
    int left = u8x8->utf8_state ? u8x8->utf8_state - 1 : 1 + (byte >= 0xE0) + (byte >= 0xF0);
    u8x8->encoding = u8x8->utf8_state ? u8x8->encoding * 64 + byte % 64 : byte % (64 >> left);
    u8x8->utf8_state = left;
    return left ? 0xFFFE : u8x8->encoding;
}

void u8x8_SetFont(u8x8_t* u8x8, const uint8_t* font) {
    u8x8->font = font;
}

void u8x8_DrawGlyph(u8x8_t* u8x8, uint8_t x, uint8_t y, uint8_t code) {
    uint8_t tile[8] = {0};
    for(int i = 0; i < 64 && code <= u8x8->font[1]; i++)
        tile[i / 8] |= has_dot(code, i / 8, i % 8) << i % 8;
    u8x8_DrawTile(u8x8, x, y, 1, tile);
}

uint8_t u8x8_DrawString(u8x8_t* u8x8, uint8_t x, uint8_t y, const char* text) {
    while(*text)
        u8x8_DrawGlyph(u8x8, x++, y, u8x8_ascii_next(u8x8, *text++));
    return 0;
}

void u8g2_SetFont(u8g2_t* u8g2, const uint8_t* font) {
    u8g2->font = font;
    u8g2->font_info.ascent_A = 7;
    u8g2->font_info.descent_g = -2;
}

void u8g2_SetFontMode(u8g2_t* u8g2, uint8_t is_transparent) {
    u8g2->font_decode.is_transparent = is_transparent;
}

void u8g2_SetFontDirection(u8g2_t* u8g2, uint8_t direction) {
    u8g2->font_decode.dir = direction;
}

static u8g2_uint_t from_top(u8g2_t* u8g2) {
    return 8;
}

void u8g2_SetFontPosTop(u8g2_t* u8g2) {
    u8g2->font_calc_vref = from_top;
}

uint8_t u8g2_IsGlyph(u8g2_t* u8g2, uint16_t code) {
    return code >= u8g2->font[0] && code <= u8g2->font[1];
}

int8_t u8g2_GetGlyphWidth(u8g2_t* u8g2, uint16_t code) {
    return 6 * u8g2_IsGlyph(u8g2, code);
}

static const int COSINE[] = {1, 0, -1, 0}, SINE[] = {0, 1, 0, -1};

static int draw_glyph(u8g2_t* u8g2, int x, int y, int code, int scale) {
    int colour = u8g2->draw_color, way = u8g2->font_decode.dir;
    x -= code == 'j';
    int rows = code == ' ' || !u8g2_IsGlyph(u8g2, code) ? 0 : code == 'g' ? 9 : 7;
    for(int row = 0; row < rows * scale; row++)
        for(int column = 0; column < 5 * scale; column++) {
            int is_dot = has_dot(code, column / scale, row / scale);
            int down = row + scale * (u8g2->font_calc_vref(u8g2) - 7);
            u8g2->draw_color = is_dot ? colour : !colour;
            if(is_dot || !u8g2->font_decode.is_transparent)
                u8g2_DrawHVLine(
                    u8g2, x + column * COSINE[way] - down * SINE[way],
                    y + column * SINE[way] + down * COSINE[way], 1, 0);
        }
    u8g2->draw_color = colour;
    return scale * u8g2_GetGlyphWidth(u8g2, code);
}

u8g2_uint_t u8g2_DrawGlyph(u8g2_t* u8g2, u8g2_uint_t x, u8g2_uint_t y, uint16_t code) {
    return draw_glyph(u8g2, x, y, code, 1);
}

u8g2_uint_t u8g2_DrawGlyphX2(u8g2_t* u8g2, u8g2_uint_t x, u8g2_uint_t y, uint16_t code) {
    return draw_glyph(u8g2, x, y, code, 2);
}

#define DRAW_STRING(name, next, glyph)                                                      \
    u8g2_uint_t name(u8g2_t* u8g2, u8g2_uint_t x, u8g2_uint_t y, const char* text) {        \
        int width = 0, way = u8g2->font_decode.dir;                                         \
        for(uint16_t code; (code = next(&u8g2->u8x8, *text++)) != 0xFFFF;)                  \
            if(code != 0xFFFE)                                                              \
                width += glyph(u8g2, x + width * COSINE[way], y + width * SINE[way], code); \
        return width;                                                                       \
    }
DRAW_STRING(u8g2_DrawStr, u8x8_ascii_next, u8g2_DrawGlyph)
DRAW_STRING(u8g2_DrawStrX2, u8x8_ascii_next, u8g2_DrawGlyphX2)
DRAW_STRING(u8g2_DrawUTF8, u8x8_utf8_next, u8g2_DrawGlyph)

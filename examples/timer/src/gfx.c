#include "gfx.h"

#include "font.h"
#include "hal.h"

#include <string.h>

static uint8_t pixels[GFX_WIDTH * GFX_HEIGHT / 8];

static void paint(int left, int top, int w, int h, bool inverts) {
    for(int y = top < 0 ? 0 : top; y < top + h && y < GFX_HEIGHT; y++)
        for(int x = left < 0 ? 0 : left; x < left + w && x < GFX_WIDTH; x++) {
            uint8_t *byte = &pixels[y / 8 * GFX_WIDTH + x], bit = 1 << y % 8;
            *byte = inverts ? *byte ^ bit : *byte | bit;
        }
}

void gfx_clear(void) {
    memset(pixels, 0, sizeof pixels);
}

void gfx_fill(int x, int y, int w, int h) {
    paint(x, y, w, h, false);
}

void gfx_invert(int x, int y, int w, int h) {
    paint(x, y, w, h, true);
}

unsigned gfx_next_letter(const char** text) {
    unsigned code = (uint8_t)*(*text)++;
    code &= 0xFF >> (2 * (code >= 0xC0) + (code >= 0xE0) + (code >= 0xF0));
    while((**text & 0xC0) == 0x80)
        code = code << 6 | (*(*text)++ & 0x3F);
    return code;
}

static const Glyph* next_glyph(const char** text) {
    const Glyph* glyph = font_glyph(gfx_next_letter(text));
    return glyph ? glyph : font_glyph('?');
}

int gfx_text_width(const char* text, int scale) {
    int width = 0;
    while(*text)
        width += next_glyph(&text)->width + (width > 0);
    return width * scale;
}

void gfx_text(int x, int y, const char* text, int scale) {
    for(; *text; x += scale) {
        const Glyph* glyph = next_glyph(&text);
        for(int column = 0; column < glyph->width; column++, x += scale)
            for(int row = 0; row < GFX_LINE; row++)
                if(glyph->columns[column] >> row & 1) gfx_fill(x, y + row * scale, scale, scale);
    }
}

void gfx_send(void) {
    hal_display_send(pixels, sizeof pixels);
}

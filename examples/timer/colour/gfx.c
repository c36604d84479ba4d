/* The colour model is built with this in place of src/gfx.c. Its display takes RGB565. */
#include "gfx.h"

#include "font.h"
#include "hal.h"

#define RGB(red, green, blue) ((red) >> 3 << 11 | (green) >> 2 << 5 | (blue) >> 3)

enum {
    NIGHT = RGB(16, 32, 40),
    CREAM = RGB(248, 240, 216),
    AMBER = RGB(248, 176, 48),
    LEAF = RGB(40, 120, 80),
};

static uint16_t pixels[GFX_WIDTH * GFX_HEIGHT];

/* With `is_behind`, what is drawn there already stays in front. */
static void paint(int left, int top, int w, int h, uint16_t colour, bool is_behind) {
    for(int y = top < 0 ? 0 : top; y < top + h && y < GFX_HEIGHT; y++)
        for(int x = left < 0 ? 0 : left; x < left + w && x < GFX_WIDTH; x++)
            if(!is_behind || pixels[y * GFX_WIDTH + x] == NIGHT)
                pixels[y * GFX_WIDTH + x] = colour;
}

void gfx_clear(void) {
    paint(0, 0, GFX_WIDTH, GFX_HEIGHT, NIGHT, false);
}

void gfx_fill(int x, int y, int w, int h) {
    paint(x, y, w, h, LEAF, false);
}

void gfx_invert(int x, int y, int w, int h) {
    paint(x, y, w, h, LEAF, true);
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
    uint16_t colour = scale > 1 ? AMBER : CREAM;
    for(; *text; x += scale) {
        const Glyph* glyph = next_glyph(&text);
        for(int column = 0; column < glyph->width; column++, x += scale)
            for(int row = 0; row < GFX_LINE; row++)
                if(glyph->columns[column] >> row & 1)
                    paint(x, y + row * scale, scale, scale, colour, false);
    }
}

void gfx_send(void) {
    hal_display_send((const uint8_t*)pixels, sizeof pixels);
}

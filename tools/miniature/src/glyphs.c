// Draws from fonts in u8g2's format, which fonts.py describes.
#include "canvas.h"
#include "hardware.h"

// Where a font's header says how many bits each kind of number has.
enum { BLANK_BITS = 2, INK_BITS, WIDTH_BITS, HEIGHT_BITS, X_BITS, Y_BITS, ADVANCE_BITS };
enum { WIDE_CODES_AT = 21, HEADER_BYTES = 23 };

typedef struct {
    int32_t width, height, x, y, advance;
} Metrics;

static uint16_t word_at(const uint8_t* bytes) {
    return bytes[0] << 8 | bytes[1];
}

static const uint8_t* find(const uint8_t* font, uint16_t code) {
    const uint8_t* glyph = font + HEADER_BYTES;
    if(code <= 0xFF) {
        while(glyph[1] && glyph[0] != code)
            glyph += glyph[1];
        return glyph[1] ? glyph + 2 : NULL;
    }
    glyph += word_at(font + WIDE_CODES_AT);
    glyph += word_at(glyph);
    while(word_at(glyph) && word_at(glyph) != code)
        glyph += glyph[2];
    return word_at(glyph) ? glyph + 3 : NULL;
}

static int32_t take(u8g2_t* fb, uint8_t count) {
    const uint8_t* bytes = fb->font_decode.bits + fb->font_decode.bits_read / 8;
    int32_t bits = (bytes[0] | bytes[1] << 8) >> fb->font_decode.bits_read % 8;
    fb->font_decode.bits_read += count;
    return bits & ((1 << count) - 1);
}

static int32_t take_signed(u8g2_t* fb, uint8_t count) {
    return take(fb, count) - (1 << count) / 2;
}

static Metrics open_glyph(u8g2_t* fb, uint16_t code) {
    Metrics metrics = {0};
    fb->font_decode.bits_read = 0;
    if(!(fb->font_decode.bits = find(fb->font, code))) return metrics;
    metrics.width = take(fb, fb->font[WIDTH_BITS]);
    metrics.height = take(fb, fb->font[HEIGHT_BITS]);
    metrics.x = take_signed(fb, fb->font[X_BITS]);
    metrics.y = take_signed(fb, fb->font[Y_BITS]);
    metrics.advance = take_signed(fb, fb->font[ADVANCE_BITS]);
    return metrics;
}

int32_t u8g2_GetGlyphWidth(u8g2_t* fb, uint16_t code) {
    return open_glyph(fb, code).advance;
}

int32_t u8g2_DrawGlyph(u8g2_t* fb, uint16_t x, uint16_t y, uint16_t code) {
    Metrics glyph = open_glyph(fb, code);
    int32_t blank = 0, ink = 0;
    for(int32_t at = 0; at < glyph.width * glyph.height;) {
        if(!at || !take(fb, 1)) {
            blank = take(fb, fb->font[BLANK_BITS]);
            ink = take(fb, fb->font[INK_BITS]);
        }
        at += blank;
        for(int32_t end = at + ink; at < end; at++) {
            int32_t along = glyph.x + at % glyph.width;
            int32_t down = at / glyph.width - glyph.height - glyph.y;
            const int32_t turned[] = {along, down, -along, -down};
            uint8_t turns = fb->font_decode.dir;
            canvas_plot(
                (Canvas*)((char*)fb - __builtin_offsetof(Canvas, fb)),
                (int16_t)x + turned[(4 - turns) % 4], (int16_t)y + turned[(5 - turns) % 4],
                fb->draw_color);
        }
    }
    return glyph.advance;
}

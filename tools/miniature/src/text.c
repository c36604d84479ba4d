// Strings, in UTF-8.
#include "canvas.h"
#include "hardware.h"

#define ASCENT_AT 13 // in a font's header

extern const uint8_t font_text[], font_digits[];

void canvas_set_font(Canvas* canvas, Font font) {
    canvas->fb.font = font == FontBigNumbers ? font_digits : font_text;
}

void canvas_set_custom_u8g2_font(Canvas* canvas, const uint8_t* font) {
    canvas->fb.font = font;
}

void canvas_set_font_direction(Canvas* canvas, CanvasDirection direction) {
    canvas->fb.font_decode.dir = direction;
}

// 0 at the end of the line.
static uint16_t next_code(const char** string) {
    uint16_t code = (uint8_t)**string;
    if(!code || code == '\n') return 0;
    if(code >= 0xC0) code &= code >= 0xE0 ? 0x0F : 0x1F;
    while((*++*string & 0xC0) == 0x80)
        code = code << 6 | (**string & 0x3F);
    return code;
}

uint16_t canvas_string_width(Canvas* canvas, const char* string) {
    uint16_t width = 0;
    for(uint16_t code; (code = next_code(&string));)
        width += u8g2_GetGlyphWidth(&canvas->fb, code);
    return width;
}

size_t canvas_fit(Canvas* canvas, const char* string, size_t width) {
    const char *fitting = string, *next = string;
    for(size_t used = 0, code; (code = next_code(&next)); fitting = next)
        if((used += u8g2_GetGlyphWidth(&canvas->fb, code)) > width) break;
    return fitting - string;
}

void canvas_draw_glyph(Canvas* canvas, int32_t x, int32_t y, uint16_t code) {
    u8g2_DrawGlyph(&canvas->fb, x, y, code);
}

WATCHED static void u8g2_DrawUTF8(Canvas* canvas, int32_t x, int32_t y, const char* string) {
    uint8_t turns = canvas->fb.font_decode.dir;
    for(uint16_t code; (code = next_code(&string));) {
        int32_t advance = u8g2_DrawGlyph(&canvas->fb, x, y, code);
        *(turns % 2 ? &y : &x) += turns < 2 ? advance : -advance;
    }
}

WATCHED void canvas_draw_str(Canvas* canvas, int32_t x, int32_t y, const char* string) {
    u8g2_DrawUTF8(canvas, x, y, string);
}

void canvas_draw_str_aligned(
    Canvas* canvas, int32_t x, int32_t y, Align horizontal, Align vertical, const char* string) {
    int32_t width = canvas_string_width(canvas, string), ascent = canvas->fb.font[ASCENT_AT];
    x -= horizontal == AlignRight ? width : horizontal == AlignCenter ? width / 2 : 0;
    y += vertical == AlignTop ? ascent : vertical == AlignCenter ? ascent / 2 : 0;
    u8g2_DrawUTF8(canvas, x, y, string);
}

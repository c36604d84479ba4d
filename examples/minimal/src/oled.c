#include "oled.h"

#include "gf_fonts.h"

uint8_t oled_buffer[OLED_WIDTH * OLED_HEIGHT / 8];
uint8_t oled_language;

typedef struct {
    Box box;
    int scale, ink, kind, first;
} Style;

static void set_pixel(int x, int y, int ink) {
    unsigned at = (unsigned)(y / 8 * OLED_WIDTH + x) % sizeof oled_buffer, bit = y & 7;
    oled_buffer[at] = (oled_buffer[at] & ~(1 << bit)) | ink << bit;
}

void(oled_fill)(Box box, int ink) {
    GF_FILL(box.x, box.y, box.w, box.h);
    for(int y = box.y; y < box.y + box.h; y++)
        for(int x = box.x; x < box.x + box.w; x++)
            set_pixel(x, y, ink);
}

// Reads one letter of UTF-8.
static const GfGlyph* next_glyph(const char** text) {
    uint32_t code = (uint8_t)*(*text)++;
    code &= 0xFF >> (2 * (code >= 0xC0) + (code >= 0xE0) + (code >= 0xF0));
    while((**text & 0xC0) == 0x80)
        code = code << 6 | (*(*text)++ & 0x3F);
    const GfGlyph* glyph = gf_glyph(&gf_font_tiny, code);
    if(glyph) return glyph;
    GF_MISSING(code);
    return gf_glyph(&gf_font_tiny, 0xFFFD);
}

// Where the line that begins at `text` ends. A word that is too long is not split.
static const char* end_of_line(const char* text, int room, int* width) {
    const char* end = NULL;
    for(int pen = -1;; pen += next_glyph(&text)->advance) {
        if(*text && *text != ' ') continue;
        if(end && pen > room) return end;
        end = text;
        *width = pen;
        if(!*text) return end;
    }
}

static void draw_glyph(const GfGlyph* glyph, int left, int top, Style style) {
    const uint8_t* rows = gf_font_tiny.bitmaps + glyph->offset;
    int scale = style.scale, stride = (glyph->width + 7) / 8;
    for(int dy = 0; dy < glyph->height * scale; dy++)
        for(int dx = 0; dx < glyph->width * scale; dx++) {
            if(!(rows[dy / scale * stride + dx / scale / 8] & 0x80 >> dx / scale % 8)) continue;
            int x = left + glyph->left * scale + dx, y = top + glyph->top * scale + dy;
            GF_PIXEL(x, y);
            set_pixel(x, y, style.ink);
        }
}

static void draw_line(const char* text, const char* end, int row, Style style) {
    for(int x = style.box.x; text < end;) {
        const GfGlyph* glyph = next_glyph(&text);
        draw_glyph(glyph, x, style.box.y + row * OLED_LINE * style.scale, style);
        x += glyph->advance * style.scale;
    }
}

static int draw_string(const char* text, Style style) {
    Box box = style.box;
    int lines = 0, widest = 0;
    GF_TEXT_BEGIN(text, style.scale, box.x, box.y, box.w, box.h, style.kind);
    for(int width = 0; *text; lines++) {
        const char* end = end_of_line(text, box.w / style.scale, &width);
        int row = lines - style.first;
        if(row >= 0 && row * OLED_LINE * style.scale < box.h) {
            GF_LINE_SHOWN(lines);
            draw_line(text, end, row, style);
        }
        if(width > widest) widest = width;
        text = end + (*end == ' ');
    }
    GF_TEXT_END(widest * style.scale, (lines * OLED_LINE - 1) * style.scale, lines);
    return lines;
}

static int draw_text(GfPhrase phrase, Style style) {
    char buffer[64];
    return draw_string(gf_format(buffer, sizeof buffer, oled_language, phrase), style);
}

void(oled_literal)(Box box, const char* text) {
    draw_string(text, (Style){box, 1, 1, GF_BOX_FIXED, 0});
}

void(oled_text)(Box box, GfPhrase phrase, int scale, int ink) {
    draw_text(phrase, (Style){box, scale, ink, GF_BOX_FIXED, 0});
}

int(oled_scrolling_text)(Box box, GfPhrase phrase, int first) {
    return draw_text(phrase, (Style){box, 1, 1, GF_BOX_SCROLLING, first});
}

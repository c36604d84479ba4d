#include "gfx/wrap.h"

#include <stddef.h>

#define REPLACEMENT_CHARACTER 0xFFFD

uint32_t wrap_next_code(const char** text) {
    const uint8_t* byte = (const uint8_t*)*text;
    uint32_t code = *byte++;
    if(code >= 0x80) {
        code &= 0x1F >> (code >= 0xF0);
        while((*byte & 0xC0) == 0x80)
            code = code << 6 | (*byte++ & 0x3F);
    }
    *text = (const char*)byte;
    return code;
}

const GfGlyph* wrap_glyph(const GfFont* font, uint32_t code) {
    const GfGlyph* glyph = gf_glyph(font, code);
    return glyph ? glyph : gf_glyph(font, REPLACEMENT_CHARACTER);
}

static bool is_digit(uint32_t code) {
    return code >= '0' && code <= '9';
}

static int ink_end(const GfGlyph* glyph, int pen) {
    return pen + glyph->left + glyph->width;
}

static void offer(Line* best, Line line, int room) {
    if(line.width <= room || !best->start) *best = line;
}

Line wrap_line(const GfFont* font, const char* start, int room) {
    Line best = {0};
    int pen = 0, width = 0;
    bool after_digit = false;
    for(const char* next = start;;) {
        const char* here = next;
        uint32_t code = wrap_next_code(&next);
        if(code == '\0' || code == '\n') {
            offer(&best, (Line){start, here, code ? next : NULL, width, false}, room);
            return best;
        }
        if(code == SOFT_HYPHEN) {
            int with_hyphen = ink_end(wrap_glyph(font, '-'), pen);
            offer(&best, (Line){start, here, next, with_hyphen, true}, room);
            continue;
        }
        const GfGlyph* glyph = wrap_glyph(font, code);
        if(code == ' ') {
            offer(&best, (Line){start, here, next, width, false}, room);
        } else {
            width = ink_end(glyph, pen);
            if(width > room && best.start) return best;
            // Beside a digit it is a minus, or joins a range or an ending: -200, 1-8, 1-st.
            if(code == '-' && !after_digit && !is_digit(*next))
                offer(&best, (Line){start, next, next, width, false}, room);
        }
        pen += glyph->advance;
        after_digit = is_digit(code);
    }
}

int wrap_count_lines(const GfFont* font, const char* text, int room) {
    int count = 0;
    for(; text; text = wrap_line(font, text, room).next)
        count++;
    return count;
}

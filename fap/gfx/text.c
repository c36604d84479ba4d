#include "gfx/text.h"

#include "gfx/wrap.h"

// The longest paragraph of the rules, which is far more than any phrase with placeholders.
#define FORMAT_CAPACITY GF_UNPACKED_BYTES

typedef struct {
    const GfFont* font;
    uint8_t pitch;
    uint8_t scale;
} Face;

static const Face FACES[] = {
    [FACE_TEXT] = {&gf_font_text, TEXT_PITCH, 1},
    [FACE_SMALL] = {&gf_font_small, 7, 1},
    [FACE_LARGE] = {&gf_font_text, 2 * TEXT_PITCH, 2},
};

// How many halves of a line's spare room go on its left.
static const uint8_t HALVES_BEFORE[] = {[ALIGN_LEFT] = 0, [ALIGN_CENTER] = 1, [ALIGN_RIGHT] = 2};

typedef struct {
    Frame* frame;
    Face face;
    Box clip;
    uint8_t color;
    int x, y; // y is the top of the line
} Pen;

// To the last line's baseline.
static int height_of(Face face, int lines) {
    return (lines - 1) * face.pitch + face.font->ascent * face.scale;
}

// A descender is clipped as the row on the baseline is, so it may hang out of the box.
static void put_pixel(const Pen* pen, int x, int y) {
    int foot = pen->y + height_of(pen->face, 1) - 1;
    if(box_contains(pen->clip, x, y < foot ? y : foot))
        frame_plot(pen->frame, x, y, pen->color);
    else
        GF_CLIPPED(x, y);
}

static void put_glyph(Pen* pen, const GfGlyph* glyph) {
    int scale = pen->face.scale, stride = (glyph->width + 7) / 8;
    int left = pen->x + glyph->left * scale, top = pen->y + glyph->top * scale;
    unsigned width = glyph->width * scale, height = glyph->height * scale, shift = scale - 1;
    for(unsigned y = 0; y < height; y++) {
        const uint8_t* row = pen->face.font->bitmaps + glyph->offset + (y >> shift) * stride;
        for(unsigned x = 0; x < width; x++) {
            unsigned column = x >> shift;
            if(row[column / 8] & 0x80 >> column % 8) put_pixel(pen, left + (int)x, top + (int)y);
        }
    }
    pen->x += glyph->advance * scale;
}

static void put_code(Pen* pen, uint32_t code) {
    const GfGlyph* glyph = gf_glyph(pen->face.font, code);
    if(!glyph) {
        GF_MISSING(code);
        glyph = wrap_glyph(pen->face.font, code);
    }
    put_glyph(pen, glyph);
}

static void put_line(Pen* pen, Line line, uint8_t align) {
    int spare = pen->clip.w - line.width * pen->face.scale;
    pen->x = pen->clip.x + spare * HALVES_BEFORE[align] / 2;
    for(const char* at = line.start; at < line.end;) {
        uint32_t code = wrap_next_code(&at);
        if(code != SOFT_HYPHEN) put_code(pen, code);
    }
    if(line.hyphenated) put_code(pen, '-');
    pen->y += pen->face.pitch;
}

static bool scrolls_into_view(const Pen* pen, int line, int first_line) {
    bool fits = pen->y + height_of(pen->face, 1) <= pen->clip.y + pen->clip.h;
    if(line < first_line || !fits) return false;
    GF_LINE_SHOWN(line);
    return true;
}

int(text_draw_utf8)(Frame* frame, Box box, const char* text, TextStyle style) {
    GF_TEXT_BEGIN(
        text, style.face, box.x, box.y, box.w, box.h,
        style.scrolling ? GF_BOX_SCROLLING : GF_BOX_FIXED);
    Face face = FACES[style.face];
    Pen pen = {.frame = frame, .face = face, .clip = box, .color = style.color, .y = box.y};
    int room = box.w / face.scale, lines = 0, widest = 0;
    if(!style.scrolling)
        pen.y += (box.h - height_of(face, wrap_count_lines(face.font, text, room))) / 2;

    // Every line of a fixed box is drawn, even outside it, so that all lost ink is reported.
    for(; text; lines++) {
        Line line = wrap_line(face.font, text, room);
        if(!style.scrolling || scrolls_into_view(&pen, lines, style.first_line))
            put_line(&pen, line, style.align);
        if(line.width > widest) widest = line.width;
        text = line.next;
    }
    GF_TEXT_END(widest * face.scale, height_of(face, lines), lines);
    return lines;
}

int(text_draw)(Frame* frame, Box box, GfPhrase phrase, TextStyle style) {
    char buffer[FORMAT_CAPACITY];
    const char* text = gf_format(buffer, sizeof buffer, frame->language, phrase);
    return text_draw_utf8(frame, box, text, style);
}

void(text_draw_key)(Frame* frame, Box box, GfKey key, uint8_t color) {
    (text_draw)(frame, box, gf_phrase(key), TEXT_IN(color));
}

int text_count_lines(uint8_t language, GfPhrase phrase, int width) {
    char buffer[FORMAT_CAPACITY];
    const char* text = gf_format(buffer, sizeof buffer, language, phrase);
    return wrap_count_lines(FACES[FACE_TEXT].font, text, width);
}

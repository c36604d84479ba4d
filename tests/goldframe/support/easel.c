#include "easel.h"

#include "gf_host.h"
#include "gf_probe.h"
#include "gf_strings.h"

#include <stdio.h>
#include <string.h>

uint8_t easel_pixels[EASEL_WIDTH * EASEL_HEIGHT];
static uint8_t* canvas;
static int needs[2];

/* A font is a number. One in two kerns, one in two counts its first bearing, and one in eight
 * lacks some characters. Now and then a glyph rises, falls or overhangs. */
static unsigned trait(int font, int a, int b, unsigned choices) {
    uint32_t hash = (uint32_t)(font * 1000003 + a * 1009 + b) * 2654435761u;
    hash = (hash ^ hash >> 15) * 2246822519u;
    return (hash ^ hash >> 13) % choices;
}

static int kerning(int font, char a, char b) {
    return b && trait(font, 0, 0, 2) && !trait(font, a, b + 200, 6) ? (int)trait(font, a, b, 3) - 1
                                                                    : 0;
}

static int bearing(int font, char c) {
    return trait(font, 0, 1, 2) && !trait(font, c, 1, 4);
}

static int ink_width(int font, char c) {
    return 2 + (int)trait(font, c, 2, 3);
}

static void paint(int x, int y, int colour, int is_reported) {
    if(is_reported) GF_PIXEL(x, y);
    if(x >= 0 && x < EASEL_WIDTH && y >= 0 && y < EASEL_HEIGHT)
        canvas[y * EASEL_WIDTH + x] = (uint8_t)colour;
}

static int measure(int font, const char* text) {
    int width = bearing(font, *text) - 1;
    for(; *text; text++)
        width += ink_width(font, *text) + 1 + kerning(font, text[0], text[1]);
    return width;
}

static void paint_glyph(const Label* label, char c, int x, int y, int colour) {
    int font = label->font, top = !!trait(font, c, 3, 8), bottom = 6 + !trait(font, c, 4, 8);
    int width = ink_width(font, c) + (!trait(font, 0, 5, 6) && !trait(font, c, 5, 10));
    if(!trait(font, 0, 6, 8) && !trait(font, c, 6, 12)) GF_MISSING((unsigned)c);
    for(int row = top; row < bottom; row++)
        for(int column = 0; column < width; column++)
            if((row == 3 && !column) || trait(font, c, 10 + row * 8 + column, 2))
                paint(x + column, y + row, colour, !label->is_one_line);
}

/* Returns where the text ends. */
static int draw_label(const Sheet* sheet, int index, int after) {
    const Label* label = &sheet->labels[index];
    GfPhrase phrase = {(GfKey)label->key, {label->values[0], label->values[1]}};
    char buffer[40], copy[48];
    const char* text = gf_format(buffer, sizeof buffer, (uint8_t)sheet->language, phrase);
    snprintf(copy, sizeof copy, "> %s", text);
    if(label->is_copied) text = copy;
    int font = label->font, width = needs[index] = measure(font, text), colour = !sheet->paper;
    int left = label->follows ? after + 2 : label->x, room = label->x + label->w - left;
    int x = left + (room - width) * label->align / 2, y = label->y;
    if(label->is_boxed_tightly && width <= room) left = x, room = width;
    if(label->is_one_line)
        GF_TEXT_IN(text, x, y, width, 7, left, y, room, label->h);
    else
        GF_TEXT_BEGIN(text, font, left, y, room, label->h, GF_BOX_FIXED);
    int pen = x + bearing(font, *text);
    for(const char* at = text; *at; at++) {
        paint_glyph(label, *at, pen, y, colour);
        pen += ink_width(font, *at) + 1 + kerning(font, at[0], at[1]);
    }
    if(!label->is_one_line) GF_TEXT_END(width, 6, 1);
    for(int i = 0; label->is_underlined && i < width && x + i < EASEL_WIDTH; i++)
        if(x + i >= 0) paint(x + i, y + 8, colour, 1);
    return x + width;
}

void easel_start(Sheet* sheet, uint8_t language, uint32_t seed) {
    (void)seed;
    sheet->language = language;
}

void easel_render(const Sheet* sheet, uint8_t* pixels) {
    Speck speck = sheet->speck;
    canvas = memset(pixels, sheet->paper, sizeof easel_pixels);
    GF_FILL(0, 0, EASEL_WIDTH, EASEL_HEIGHT);
    if(speck.x >= 0 && !speck.is_on_top) paint(speck.x, speck.y, speck.colour, 1);
    for(int index = 0, end = 0; index < 2; index++)
        if(sheet->labels[index].key >= 0) end = draw_label(sheet, index, end);
    if(speck.x >= 0 && speck.is_on_top) paint(speck.x, speck.y, speck.colour, 1);
}

/* The oracle: shows each pair of phrases in earnest, with no search. A phrase is three integers.
 * Returns 1 for an overflow, 2 for a missing glyph and 4 for a collision, and the widest needs. */
int easel_show_all(
    Sheet* sheet, const int32_t* phrases[2], const int32_t counts[2], int widest[2]) {
    int found = 0;
    for(int turn = 0; turn < counts[0] * counts[1]; turn++) {
        memcpy(&sheet->labels[0], phrases[0] + 3 * (turn % counts[0]), 3 * sizeof(int32_t));
        memcpy(&sheet->labels[1], phrases[1] + 3 * (turn / counts[0]), 3 * sizeof(int32_t));
        needs[1] = 0;
        gf_host_begin();
        easel_render(sheet, easel_pixels);
        const GfLog* log = gf_host_judge(easel_pixels, sheet->language);
        for(int i = 0; i < log->error_count; i++) {
            int kind = log->errors[i].kind;
            found |= (kind == GF_ERROR_OVERFLOW) | (kind == GF_ERROR_MISSING) << 1;
            found |= (kind == GF_ERROR_TOUCHED || kind == GF_ERROR_OVERPAINTED) << 2;
        }
        for(int i = 0; i < 2; i++)
            widest[i] = needs[i] > widest[i] ? needs[i] : widest[i];
    }
    return found;
}

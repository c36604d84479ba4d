#include "tft.h"

#include <string.h>

uint16_t tft_pixels[TFT_WIDTH * TFT_HEIGHT], tft_ink = WHITE;
int tft_paper = -1, tft_cursor_x, tft_cursor_y;
TftReporting tft_reporting;

#define EACH_PIXEL                                                       \
    if(tft_reporting >= BY_ONE_LINE_AND_FILLS) GF_FILL(left, top, w, h); \
    for(int y = top; y < top + h; y++)                                   \
        for(int x = left; x < left + w; x++)

/* It rounds down, as many do, so a colour blended with itself comes out a step darker. */
static void blend(int x, int y, uint16_t colour, int cover) {
    if(x < 0 || y < 0 || x >= TFT_WIDTH || y >= TFT_HEIGHT) return;
    uint16_t *pixel = &tft_pixels[y * TFT_WIDTH + x], mixed = 0;
    for(int i = 0; i < 3; i++) {
        int mask = (int[]){0xF800, 0x07E0, 0x001F}[i];
        mixed |= ((colour & mask) * cover + (*pixel & mask) * (255 - cover)) >> 8 & mask;
    }
    *pixel = cover == 255 ? colour : mixed;
}

void tft_pixel(int x, int y, uint16_t colour) {
    if(tft_reporting == BY_PIXELS) GF_PIXEL(x, y);
    blend(x, y, colour, 255);
}

void tft_fill(int left, int top, int w, int h, uint16_t colour) {
    EACH_PIXEL blend(x, y, colour, 255);
}

void tft_gradient(int left, int top, int w, int h) {
    EACH_PIXEL blend(x, y, x / 8 << 11 | y / 2 << 5 | 12, 255);
}

/* Noise, with some pixels of the texts' own white. */
void tft_picture(int left, int top, int w, int h, unsigned seed) {
    EACH_PIXEL {
        unsigned noise = ((y * 997 + x) ^ seed * 7919) * 2654435761u;
        noise = (noise ^ noise >> 15) * 2246822519u >> 12;
        blend(x, y, noise % 23 ? noise & 0x7BEF : WHITE, 255);
    }
}

void tft_shade(int left, int top, int w, int h) {
    EACH_PIXEL blend(x, y, NAVY, 140);
}

int tft_width(const char* text) {
    return TFT_CELL * (int)strlen(text);
}

/* A pattern made from the code, 5 by 7 pixels, which is faint to the right and below. */
static bool is_dot(char code, int x, int y) {
    if(code == ' ' || x < 0 || y < 0 || x >= 5 || y >= 7) return false;
    return !x || !y || (y % 2 == 0 && code >> (x + y) % 7 & 1);
}

static void draw_glyph(int left, int top, char code) {
    for(int y = 0; y < TFT_LINE; y++)
        for(int x = 0; x < TFT_CELL; x++) {
            int cover = is_dot(code, x, y)
                            ? (x == 4 ? 170 : 255)
                            : 60 * is_dot(code, x - 1, y) + 30 * is_dot(code, x, y - 1);
            if(tft_paper >= 0) blend(left + x, top + y, tft_paper, 255);
            if(cover && tft_reporting == BY_PIXELS) GF_PIXEL(left + x, top + y);
            if(cover) blend(left + x, top + y, tft_ink, cover);
        }
}

void tft_text(int x, int y, const char* text) {
    if(tft_reporting == BY_PIXELS)
        GF_TEXT_BEGIN(text, 0, x, y, TFT_WIDTH - x, TFT_LINE, GF_BOX_FIXED);
    else if(tft_reporting != BY_HOOK)
        GF_TEXT(text, x, y, tft_width(text), TFT_LINE);
    for(int i = 0; text[i]; i++)
        draw_glyph(x + i * TFT_CELL, y, text[i]);
    if(tft_reporting == BY_PIXELS) GF_TEXT_END(tft_width(text), TFT_LINE, 1);
}

void tft_put(char letter) {
    draw_glyph(tft_cursor_x, tft_cursor_y, letter);
    tft_cursor_x += TFT_CELL;
}

void tft_print(int x, int y, const char* text) {
    for(tft_cursor_x = x, tft_cursor_y = y; *text; text++)
        tft_put(*text);
}

#include "sign.h"

#include <stdlib.h>
#include <string.h>

enum { WIDTH = 61, HEIGHT = 20, GROUND = 40 };

static uint8_t panel[WIDTH * HEIGHT];

static void fill(uint8_t* pixels, int top, int bottom, uint8_t grey) {
    memset(pixels + top * WIDTH, grey, (size_t)(bottom - top) * WIDTH);
}

static void text(uint8_t* pixels, int y, const char* words, uint8_t ink) {
    GF_TEXT(words, 0, y, 4 * (int)strlen(words), 7);
    for(int n = 0; words[n]; n++)
        for(int row = 0; row < 7; row++)
            pixels[(y + row) * WIDTH + 4 * n + (words[n] >> row & 1)] = ink;
}

void sign_start(Sign* sign, uint8_t language, uint32_t seed) {
    *sign = (Sign){0};
}

void sign_render(const Sign* sign, uint8_t* pixels) {
    uint8_t* back = sign->is_copied ? malloc(sizeof panel) : pixels;
    fill(back, 0, HEIGHT, GROUND);
    text(back, 0, "Exit", 255);
    text(back, 10, "Left", sign->ink);
    if(sign->is_covered) fill(back, 9, HEIGHT, 120);
    if(back == pixels) return;
    memcpy(pixels, back, sizeof panel);
    free(back);
}

uint8_t* sign_show(Sign sign) {
    sign_render(&sign, panel);
    return panel;
}

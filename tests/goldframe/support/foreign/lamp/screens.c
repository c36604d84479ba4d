/* A letter is drawn as the bits of its bytes, which is all that a test needs of a font. */
#include "lamp.h"

#include <stdio.h>
#include <string.h>

static const char* const ITEMS[][ROWS] = {
    {"Level", "Options", "About"},
    {"Stufe", "Optionen", "Info"},
};

static void draw_text(uint8_t* pixels, int row, const char* text) {
    GF_TEXT(text, 4, 8 * row, 2 * (int)strlen(text), 8);
    for(int at = 0; text[at] && at < 30; at++)
        pixels[64 * row + 4 + 2 * at] = (uint8_t)text[at];
}

static void draw_moon(uint8_t* pixels) {
    for(int at = 64; at < 192; at += 2)
        pixels[at] = 0x7E;
}

static void draw_broken(uint8_t* pixels) {
    draw_text(pixels, 0, "No bulb");
}

void lamp_render(const Lamp* lamp, uint8_t* pixels) {
    const char* const* items = ITEMS[lamp->language];
    char number[12];
    memset(pixels, 0, 256);
    if(lamp->screen == MENU) {
        draw_text(pixels, 0, lamp->language ? "Lampe" : "Lamp");
        for(int row = 0; row < ROWS; row++)
            draw_text(pixels, 1 + row, items[row]);
        pixels[64 * (1 + lamp->row)] = 0xFF;
    } else if(lamp->screen == LEVEL) {
        snprintf(number, sizeof number, "%d", (int)lamp->level);
        draw_text(pixels, 0, items[LEVEL_WORD]);
        draw_text(pixels, 1, number);
        if(lamp->level >= 100) draw_text(pixels, 2, "Too hot");
    } else if(lamp->screen == OPTIONS) {
        draw_text(pixels, 0, items[OPTIONS_WORD]);
        draw_text(pixels, 1, lamp->language ? "Licht" : "Light");
        draw_text(pixels, 2, lamp->is_cosy ? "Warm" : "Neutral");
    } else if(lamp->screen == ABOUT) {
        draw_text(pixels, 0, items[ABOUT_WORD]);
        draw_text(pixels, 1, "<b>v2</b> \"beta\"");
        if(lamp->is_cosy) draw_text(pixels, 2, "Stay cosy");
    } else if(lamp->screen == ASLEEP) {
        draw_moon(pixels);
    } else {
        draw_broken(pixels);
    }
}

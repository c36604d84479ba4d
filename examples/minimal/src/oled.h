// A 128x64 display, and text in boxes. The GF_ lines tell goldframe what is drawn; on the
// device they compile to nothing.
#pragma once

#include "gf_probe.h"
#include "gf_strings.h"

#define OLED_WIDTH 128
#define OLED_HEIGHT 64
#define OLED_LINE 8

typedef struct {
    int x, y, w, h;
} Box;

extern uint8_t oled_buffer[OLED_WIDTH * OLED_HEIGHT / 8];
extern uint8_t oled_language;

void oled_fill(Box box, int ink);
#define oled_fill(...) GF_DRAW(oled_fill(__VA_ARGS__))

// Wraps at spaces, from the top left of the box.
void oled_text(Box box, GfPhrase phrase, int scale, int ink);
#define oled_text(...) GF_DRAW(oled_text(__VA_ARGS__))

// For text that is in no language.
void oled_literal(Box box, const char* text);
#define oled_literal(...) GF_DRAW(oled_literal(__VA_ARGS__))

// Shows the lines that fit, from `first` on. Returns how many there are in all.
int oled_scrolling_text(Box box, GfPhrase phrase, int first);
#define oled_scrolling_text(...) GF_DRAW(oled_scrolling_text(__VA_ARGS__))

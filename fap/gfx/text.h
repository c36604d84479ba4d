// Text in boxes. All text, numbers too, reaches the screen through text_draw.
#pragma once

#include "generated/gf_strings.h"
#include "gfx/frame.h"

// From the top of one line of FACE_TEXT to the top of the next.
#define TEXT_PITCH 9

// FACE_LARGE is FACE_TEXT at twice the size.
enum { FACE_TEXT, FACE_SMALL, FACE_LARGE };
enum { ALIGN_CENTER, ALIGN_LEFT, ALIGN_RIGHT };

// All zeros is black, centred FACE_TEXT in a fixed box.
typedef struct {
    uint8_t color;
    uint8_t face;
    uint8_t align;
    // A fixed box holds the whole text, centred between top and bottom. A scrolling box limits
    // only the width: it shows as many whole lines as fit, with `first_line` at its top.
    bool scrolling;
    uint16_t first_line;
} TextStyle;

#define TEXT_IN(shade) ((TextStyle){.color = (shade)})

// Wraps, aligns and clips the phrase in `box`, in the frame's language. Returns its line count.
// The box need not hold the last line's descenders, so leave a row free beneath it.
int text_draw(Frame* frame, Box box, GfPhrase phrase, TextStyle style);
#define text_draw(...) GF_DRAW(text_draw(__VA_ARGS__))

// The commonest case: a string without placeholders, centred, in FACE_TEXT.
void text_draw_key(Frame* frame, Box box, GfKey key, uint8_t color);
#define text_draw_key(...) GF_DRAW(text_draw_key(__VA_ARGS__))

// What text_draw does once it has the words. A screen has no use for it: text that is not a
// phrase cannot be translated or measured. It is for specimens of the fonts and of wrapping.
int text_draw_utf8(Frame* frame, Box box, const char* text, TextStyle style);
#define text_draw_utf8(...) GF_DRAW(text_draw_utf8(__VA_ARGS__))

// How many lines text_draw would make of the phrase in FACE_TEXT.
int text_count_lines(uint8_t language, GfPhrase phrase, int width);

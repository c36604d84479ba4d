// Small pictures, written in the source as they look.
#pragma once

#include "gfx/frame.h"

typedef struct {
    uint8_t width, height;
    const char* dots; // row by row: '#' is painted, anything else is left as it is
} Bitmap;

// An initializer. `dots` is a string literal, whose length gives the height.
#define BITMAP(width, dots) {width, (sizeof(dots) - 1) / (width), dots}

// Paints the picture in the middle of `box`.
void bitmap_draw(Frame* frame, Box box, const Bitmap* bitmap, uint8_t color);
#define bitmap_draw(...) GF_DRAW(bitmap_draw(__VA_ARGS__))

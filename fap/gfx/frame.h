// The 1-bit framebuffer, and the shapes painted on it.
#pragma once

#include "generated/gf_probe.h"
#include "gfx/box.h"

#define FRAME_WIDTH 64
#define FRAME_HEIGHT 128
#define FRAME_STRIDE 8
#define FRAME_BYTES 1024
#define FRAME_BOX ((Box){0, 0, FRAME_WIDTH, FRAME_HEIGHT})

enum { BLACK, WHITE };

typedef struct {
    uint8_t* pixels; // in XBM order: row by row, the lowest bit leftmost, a set bit black
    uint8_t language;
} Frame;

// Paints the whole screen, which is how every frame begins, and returns its box.
Box frame_clear(Frame* frame, uint8_t color);
#define frame_clear(...) GF_DRAW(frame_clear(__VA_ARGS__))

void frame_fill(Frame* frame, Box box, uint8_t color);
#define frame_fill(...) GF_DRAW(frame_fill(__VA_ARGS__))

// Leaves out `radius` diagonals at each corner.
void frame_fill_rounded(Frame* frame, Box box, int radius, uint8_t color);
#define frame_fill_rounded(...) GF_DRAW(frame_fill_rounded(__VA_ARGS__))

// The box's own outermost pixels, without the four corners.
void frame_outline(Frame* frame, Box box, uint8_t color);
#define frame_outline(...) GF_DRAW(frame_outline(__VA_ARGS__))

// Pixels of one byte. Off screen, which the probe reports, they wrap round inside the buffer.
static inline void
frame_paint_run(Frame* frame, unsigned x, unsigned y, int count, uint8_t color) {
    uint8_t* byte = &frame->pixels[(y * FRAME_STRIDE + x / 8) % FRAME_BYTES];
    unsigned bits = ((1u << count) - 1) << x % 8;
    *byte = color == BLACK ? *byte | bits : *byte & ~bits;
}

// The inner step of bitmaps and glyphs, whose own calls are the ones that the probe credits.
static inline void frame_plot(Frame* frame, int x, int y, uint8_t color) {
    GF_PIXEL(x, y);
    frame_paint_run(frame, x, y, 1, color);
}

// Small pictures, written in the source as they look and packed by the compiler:
//
//   static const uint16_t UP[] = {
//       ROW(".#."),
//       ROW("###"),
//   };
//   const Bitmap ART_UP = BITMAP(3, UP);
//
// '#' is painted, and anything else is left as it is.
#pragma once

#include "gfx/frame.h"

typedef struct {
    uint8_t width, height;
    const uint16_t* words; // row by row, the lowest bit leftmost
} Bitmap;

// A picture up to 16 wide is made of ROWs, and one up to 64 of WIDE_ROWs.
#define ROW(dots) DOTS_16(dots "................", 0)
#define WIDE_ROW(dots) DOTS_64(dots "................................................")
#define BITMAP_STRIDE(width) ((width) > 16 ? 4 : 1)
#define BITMAP(width, rows) {width, sizeof(rows) / sizeof *(rows) / BITMAP_STRIDE(width), rows}

#define DOTS_2(dots, x) (((dots)[x] == '#') | ((dots)[x + 1] == '#') << 1)
#define DOTS_4(dots, x) (DOTS_2(dots, x) | DOTS_2(dots, x + 2) << 2)
#define DOTS_8(dots, x) (DOTS_4(dots, x) | DOTS_4(dots, x + 4) << 4)
#define DOTS_16(dots, x) (DOTS_8(dots, x) | DOTS_8(dots, x + 8) << 8)
#define DOTS_64(dots) DOTS_16(dots, 0), DOTS_16(dots, 16), DOTS_16(dots, 32), DOTS_16(dots, 48)

// Paints the picture in the middle of `box`.
void bitmap_draw(Frame* frame, Box box, const Bitmap* bitmap, uint8_t color);
#define bitmap_draw(...) GF_DRAW(bitmap_draw(__VA_ARGS__))

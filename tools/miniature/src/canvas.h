// The canvas, and the part of it that stands for the u8g2 library.
#pragma once

#include <gui/gui.h>

#define PANEL_WIDTH 128
#define PANEL_HEIGHT 64

typedef struct {
    struct {
        uint32_t bits_read;
        const uint8_t* bits;
        uint8_t dir;
    } font_decode;
    const uint8_t* font;
    uint8_t draw_color;
    uint16_t height, width;
    uint8_t* tile_buf_ptr;
} u8g2_t;

struct Canvas {
    bool draws_only_ink;
    u8g2_t fb;
    ViewPortOrientation orientation;
    uint8_t pages[PANEL_WIDTH * PANEL_HEIGHT / 8];
};

void canvas_reset(Canvas* canvas, ViewPortOrientation orientation);
void canvas_plot(Canvas* canvas, int32_t x, int32_t y, Color color);
void canvas_commit(Canvas* canvas);
// How many of its bytes fit into the width. A line ends at a newline.
size_t canvas_fit(Canvas* canvas, const char* string, size_t width);

// These give the glyph's advance, which is 0 if the font lacks it.
int32_t u8g2_DrawGlyph(u8g2_t* fb, uint16_t x, uint16_t y, uint16_t code);
int32_t u8g2_GetGlyphWidth(u8g2_t* fb, uint16_t code);

// Drawing.
#pragma once

#include <furi.h>

typedef struct Canvas Canvas;

typedef enum { ColorWhite, ColorBlack, ColorXOR } Color;

typedef enum { FontPrimary, FontSecondary, FontKeyboard, FontBigNumbers } Font;

typedef enum { AlignLeft, AlignRight, AlignTop, AlignBottom, AlignCenter } Align;

typedef enum {
    CanvasDirectionLeftToRight,
    CanvasDirectionTopToBottom,
    CanvasDirectionRightToLeft,
    CanvasDirectionBottomToTop,
} CanvasDirection;

size_t canvas_width(const Canvas* canvas);
size_t canvas_height(const Canvas* canvas);
void canvas_clear(Canvas* canvas);
void canvas_set_color(Canvas* canvas, Color color);
void canvas_set_bitmap_mode(Canvas* canvas, bool alpha);

void canvas_draw_dot(Canvas* canvas, int32_t x, int32_t y);
void canvas_draw_box(Canvas* canvas, int32_t x, int32_t y, size_t width, size_t height);
void canvas_draw_frame(Canvas* canvas, int32_t x, int32_t y, size_t width, size_t height);
void canvas_draw_xbm(
    Canvas* canvas, int32_t x, int32_t y, size_t width, size_t height, const uint8_t* bitmap);

void canvas_set_font(Canvas* canvas, Font font);
void canvas_set_custom_u8g2_font(Canvas* canvas, const uint8_t* font);
void canvas_set_font_direction(Canvas* canvas, CanvasDirection direction);
uint16_t canvas_string_width(Canvas* canvas, const char* string);
void canvas_draw_glyph(Canvas* canvas, int32_t x, int32_t y, uint16_t code);
void canvas_draw_str(Canvas* canvas, int32_t x, int32_t y, const char* string);
void canvas_draw_str_aligned(
    Canvas* canvas, int32_t x, int32_t y, Align horizontal, Align vertical, const char* string);

// Ready parts of a screen that have texts.
#include <gui/elements.h>

#include "canvas.h"
#include "hardware.h"

enum { BUTTON_HEIGHT = 12, PADDING = 3, LINE_HEIGHT = 10 };

// Inlined, since goldframe knows a button by the function that calls the canvas.
__attribute__((always_inline)) static inline void
draw_button(Canvas* canvas, const char* label, bool is_right) {
    size_t width = canvas_string_width(canvas, label) + 2 * PADDING;
    int32_t x = is_right ? canvas_width(canvas) - width : 0, bottom = canvas_height(canvas);
    canvas_draw_box(canvas, x, bottom - BUTTON_HEIGHT, width, BUTTON_HEIGHT);
    canvas_set_color(canvas, ColorWhite);
    canvas_draw_str(canvas, x + PADDING, bottom - PADDING, label);
    canvas_set_color(canvas, ColorBlack);
}

void elements_button_left(Canvas* canvas, const char* label) {
    draw_button(canvas, label, false);
}

void elements_button_right(Canvas* canvas, const char* label) {
    draw_button(canvas, label, true);
}

// It neither wraps nor aligns. As on the device, it also draws the byte that ends each line.
void elements_text_box(
    Canvas* canvas, int32_t x, int32_t y, size_t width, size_t height, Align horizontal,
    Align vertical, const char* text, bool ends_in_dots) {
    (void)width, (void)horizontal, (void)vertical;
    for(int32_t pen = x, below = LINE_HEIGHT; below <= (int32_t)height; text++) {
        if(*text == '\n' && ends_in_dots && below + LINE_HEIGHT > (int32_t)height) {
            canvas_draw_str(canvas, pen, y + below, "...");
            break;
        }
        canvas_draw_glyph(canvas, pen, y + below, *text);
        if(!*text) break;
        pen = *text == '\n' ? x : pen + u8g2_GetGlyphWidth(&canvas->fb, *text);
        below += *text == '\n' ? LINE_HEIGHT : 0;
    }
}

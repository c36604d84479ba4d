// Pixels and shapes.
#include "canvas.h"

#include <gui/elements.h>

#include "hardware.h"

WATCHED static void u8g2_ClearBuffer(u8g2_t* fb) {
    memset(fb->tile_buf_ptr, 0, PANEL_WIDTH * PANEL_HEIGHT / 8);
}

void canvas_clear(Canvas* canvas) {
    u8g2_ClearBuffer(&canvas->fb);
}

// As on the device, the mode for bitmaps stays as it was.
void canvas_reset(Canvas* canvas, ViewPortOrientation orientation) {
    bool is_upright = orientation >= ViewPortOrientationVertical;
    canvas->orientation = orientation;
    canvas->fb = (u8g2_t){
        .draw_color = ColorBlack,
        .width = is_upright ? PANEL_HEIGHT : PANEL_WIDTH,
        .height = is_upright ? PANEL_WIDTH : PANEL_HEIGHT,
        .tile_buf_ptr = canvas->pages,
    };
    canvas_set_font(canvas, FontSecondary);
    canvas_clear(canvas);
}

void canvas_commit(Canvas* canvas) {
    u8g2_SendBuffer(&canvas->fb);
}

size_t canvas_width(const Canvas* canvas) {
    return canvas->fb.width;
}

size_t canvas_height(const Canvas* canvas) {
    return canvas->fb.height;
}

void canvas_set_color(Canvas* canvas, Color color) {
    canvas->fb.draw_color = color;
}

void canvas_set_bitmap_mode(Canvas* canvas, bool alpha) {
    canvas->draws_only_ink = alpha;
}

void canvas_plot(Canvas* canvas, int32_t x, int32_t y, Color color) {
    if((uint32_t)x >= canvas->fb.width || (uint32_t)y >= canvas->fb.height) return;
    bool is_upright = canvas->orientation >= ViewPortOrientationVertical;
    uint32_t column = is_upright ? y : x, row = is_upright ? PANEL_HEIGHT - 1 - x : y;
    if(canvas->orientation % 2) {
        column = PANEL_WIDTH - 1 - column;
        row = PANEL_HEIGHT - 1 - row;
    }
    uint8_t *byte = &canvas->pages[row / 8 * PANEL_WIDTH + column], bit = 1 << row % 8;
    *byte = color == ColorXOR ? *byte ^ bit : color == ColorBlack ? *byte | bit : *byte & ~bit;
}

void canvas_draw_dot(Canvas* canvas, int32_t x, int32_t y) {
    canvas_plot(canvas, x, y, canvas->fb.draw_color);
}

static void fill(Canvas* canvas, int32_t x, int32_t y, size_t width, size_t height) {
    for(size_t at = 0; at < width * height; at++)
        canvas_plot(canvas, x + at % width, y + at / width, canvas->fb.draw_color);
}

WATCHED void canvas_draw_box(Canvas* canvas, int32_t x, int32_t y, size_t width, size_t height) {
    fill(canvas, x, y, width, height);
}

void canvas_draw_frame(Canvas* canvas, int32_t x, int32_t y, size_t width, size_t height) {
    fill(canvas, x, y, width, 1);
    fill(canvas, x, y + height - 1, width, 1);
    fill(canvas, x, y + 1, 1, height - 2);
    fill(canvas, x + width - 1, y + 1, 1, height - 2);
}

void canvas_draw_xbm(
    Canvas* canvas, int32_t x, int32_t y, size_t width, size_t height, const uint8_t* bitmap) {
    Color ink = canvas->fb.draw_color;
    for(size_t row = 0; row < height; row++, bitmap += (width + 7) / 8) {
        for(size_t column = 0; column < width; column++) {
            uint8_t rest = bitmap[column / 8] >> column % 8;
            if(rest & 1 || !canvas->draws_only_ink)
                canvas_plot(canvas, x + column, y + row, rest & 1 ? ink : ink == ColorWhite);
            else if(!rest)
                column |= 7;
        }
    }
}

void elements_scrollbar(Canvas* canvas, size_t position, size_t total) {
    size_t height = canvas_height(canvas), steps = MAX(total, 1);
    canvas_draw_box(
        canvas, canvas_width(canvas) - 2, position * height / steps, 2, height / steps);
}

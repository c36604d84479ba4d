#include "gfx/frame.h"

static int larger(int a, int b) {
    return a > b ? a : b;
}

static int smaller(int a, int b) {
    return a < b ? a : b;
}

Box(frame_clear)(Frame* frame, uint8_t color) {
    frame_fill(frame, FRAME_BOX, color);
    return FRAME_BOX;
}

// Goes down one column of bytes at a time, since they all share a mask.
void(frame_fill)(Frame* frame, Box box, uint8_t color) {
    GF_FILL(box.x, box.y, box.w, box.h);
    int left = larger(box.x, 0), right = smaller(box.x + box.w, FRAME_WIDTH);
    int top = larger(box.y, 0), bottom = smaller(box.y + box.h, FRAME_HEIGHT);
    for(int x = left / 8 * 8; x < right; x += 8) {
        unsigned bits = 0xFFu << larger(left - x, 0) & ~(0xFFu << smaller(right - x, 8));
        uint8_t* column = frame->pixels + x / 8;
        for(int y = top; y < bottom; y++)
            frame_paint_bits(column + y * FRAME_STRIDE, bits, color);
    }
}

void(frame_fill_rounded)(Frame* frame, Box box, int radius, uint8_t color) {
    for(; radius > 0; radius--) {
        frame_fill(frame, box_inset(box_take_top(&box, 1), radius, 0), color);
        frame_fill(frame, box_inset(box_take_bottom(&box, 1), radius, 0), color);
    }
    frame_fill(frame, box, color);
}

void(frame_outline)(Frame* frame, Box box, uint8_t color) {
    frame_fill(frame, box_inset(box_take_top(&box, 1), 1, 0), color);
    frame_fill(frame, box_inset(box_take_bottom(&box, 1), 1, 0), color);
    frame_fill(frame, box_take_left(&box, 1), color);
    frame_fill(frame, box_take_right(&box, 1), color);
}

#include "gfx/frame.h"

Box(frame_clear)(Frame* frame, uint8_t color) {
    frame_fill(frame, FRAME_BOX, color);
    return FRAME_BOX;
}

// Goes down one column of bytes at a time, since they all share a mask.
void(frame_fill)(Frame* frame, Box box, uint8_t color) {
    GF_FILL(box.x, box.y, box.w, box.h);
    while(box.w > 0) {
        int to_end_of_byte = 8 - (unsigned)box.x % 8;
        Box column = box_take_left(&box, box.w < to_end_of_byte ? box.w : to_end_of_byte);
        for(int y = column.y; y < column.y + column.h; y++)
            frame_paint_run(frame, column.x, y, column.w, color);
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

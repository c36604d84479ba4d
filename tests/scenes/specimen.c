#include "specimen.h"

void specimen_draw(uint8_t* pixels, const char* text, int width, int height, TextStyle style) {
    Frame frame = {.pixels = pixels};
    Box box = box_centered(frame_clear(&frame, WHITE), width, height);
    frame_outline(&frame, box_inset(box, -2, -2), BLACK);
    text_draw_utf8(&frame, box, text, style);
}

#include "gfx/bitmap.h"

void(bitmap_draw)(Frame* frame, Box box, const Bitmap* bitmap, uint8_t color) {
    Box place = box_centered(box, bitmap->width, bitmap->height);
    const char* dot = bitmap->dots;
    for(int y = 0; y < place.h; y++)
        for(int x = 0; x < place.w; x++)
            if(*dot++ == '#') frame_plot(frame, place.x + x, place.y + y, color);
}

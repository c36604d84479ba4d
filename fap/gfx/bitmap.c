#include "gfx/bitmap.h"

void(bitmap_draw)(Frame* frame, Box box, const Bitmap* bitmap, uint8_t color) {
    Box place = box_centered(box, bitmap->width, bitmap->height);
    const uint16_t* row = bitmap->words;
    for(int y = 0; y < place.h; y++, row += BITMAP_STRIDE(place.w))
        for(int x = 0; x < place.w; x++)
            if(row[x / 16] >> x % 16 & 1) frame_plot(frame, place.x + x, place.y + y, color);
}

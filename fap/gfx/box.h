// Rectangles, and the ways to cut a layout from them.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Four bytes, so that the device passes and returns one in a register. What would be negative
// wraps round instead, and is still off screen.
typedef struct {
    uint8_t x, y, w, h;
} Box;

// Each cuts a strip off one side of `box`, and returns the strip.
Box box_take_top(Box* box, int height);
Box box_take_bottom(Box* box, int height);
Box box_take_left(Box* box, int width);
Box box_take_right(Box* box, int width);

// Smaller by `dx` on the left and right, and by `dy` above and below.
Box box_inset(Box box, int dx, int dy);
Box box_moved(Box box, int dx, int dy);
// A box of this size in the middle of `outer`. An odd spare pixel goes right and below.
Box box_centered(Box outer, int width, int height);

// Inline, since it is asked about every pixel of every glyph.
static inline bool box_contains(Box box, int x, int y) {
    return x >= box.x && x < box.x + box.w && y >= box.y && y < box.y + box.h;
}

#include "gfx/box.h"

Box box_take_top(Box* box, int height) {
    Box strip = {box->x, box->y, box->w, height};
    box->y += height;
    box->h -= height;
    return strip;
}

Box box_take_bottom(Box* box, int height) {
    box->h -= height;
    return (Box){box->x, box->y + box->h, box->w, height};
}

Box box_take_left(Box* box, int width) {
    Box strip = {box->x, box->y, width, box->h};
    box->x += width;
    box->w -= width;
    return strip;
}

Box box_take_right(Box* box, int width) {
    box->w -= width;
    return (Box){box->x + box->w, box->y, width, box->h};
}

Box box_inset(Box box, int dx, int dy) {
    return (Box){box.x + dx, box.y + dy, box.w - 2 * dx, box.h - 2 * dy};
}

Box box_moved(Box box, int dx, int dy) {
    return (Box){box.x + dx, box.y + dy, box.w, box.h};
}

Box box_centered(Box outer, int width, int height) {
    return (Box){outer.x + (outer.w - width) / 2, outer.y + (outer.h - height) / 2, width, height};
}

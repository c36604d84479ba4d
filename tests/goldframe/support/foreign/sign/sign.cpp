#include "sign.h"

#include "canvas.h"

namespace {
struct Sign : gfx::Canvas {
} sign;
} // namespace

void show(int x, int y, const char* text) {
    sign.move(x, y);
    sign.print(text); /* text */
}

int show_dashes(int count) {
    sign.move(0, 8);
    return sign.write('-', count); /* dashes */
}

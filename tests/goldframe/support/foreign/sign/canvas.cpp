#include "canvas.h"

namespace gfx {

void Printer::print(const char* text) {
    while(*text)
        write((uint8_t)*text++);
}

Canvas::Canvas() : pixels(new uint8_t[64 * 16]()) {
}

Canvas::~Canvas() {
    delete[] pixels;
}

int Canvas::write(uint8_t letter) {
    for(int row = 0; row < 7 && x_ + 3 <= 64; row++) {
        pixels[(y_ + row) * 64 + x_] = 1;
        pixels[(y_ + row) * 64 + x_ + 1 + row % 2] |= letter >> row & 1;
    }
    x_ += 4;
    return 1;
}

int Canvas::write(uint8_t letter, int times) {
    for(int i = 0; i < times; i++)
        write(letter);
    return times;
}

} // namespace gfx

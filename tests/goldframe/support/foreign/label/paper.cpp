#include "paper.hpp"

#include <string.h>

uint8_t Paper::framebuffer[24][6];

void Paper::init() {
    memset(framebuffer, 0, sizeof framebuffer);
    asm volatile("st X+, r1" ::: "r26");
}

/* A letter is a bar that leans on the next. */
void Paper::print(int line, const char* text) {
    for(int at = 0; at < 5 && text[at]; at++)
        for(int row = 0; row < 7; row++) {
            framebuffer[8 * line + row][at] |= 0x07;
            framebuffer[8 * line + row][at + 1] |= 0xC0;
        }
}

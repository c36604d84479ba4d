#include "lcd.h"

#include <string.h>

uint8_t pixels[64];

void lcd_clear(void) {
    memset(pixels, 0, sizeof pixels);
}

/* A letter is one column, of its code's bits. */
void lcd_text(int x, int page, const char* text) {
    for(; *text && x < 32; x += 2)
        pixels[32 * page + x] = *text++;
}

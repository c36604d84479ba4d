#include "scale.h"

#include <string.h>

uint8_t lcd[84 * 6];

void lcd_clear(void) {
    memset(lcd, 0, sizeof lcd);
}

/* The font is a bar code: a letter's bits are a column, five wide. */
static void draw_letters(int x, int y, const char* text) {
    for(; *text; text++, x += 6)
        for(int dx = 0; dx < 5; dx++)
            for(int dy = 0; dy < 7; dy++)
                if(*text >> dy & 1 && (unsigned)(x + dx) < 84 && (unsigned)(y + dy) < 48)
                    lcd[(y + dy) / 8 * 84 + x + dx] |= 1 << (y + dy) % 8;
}

void lcd_text(int x, int y, const char* text) {
#ifdef GOLDFRAME
    GF_TEXT(text, x, y, 6 * strlen(text) - 1, 7);
#endif
    draw_letters(x, y, text);
}

void lcd_label(int x, int y, int room, const char* text) {
    int width = 6 * (int)strlen(text) - 1, left = x + (room - width) / 2;
#ifdef GOLDFRAME
    GF_TEXT_IN(text, left, y, width, 7, x, y, room, 8);
#endif
    draw_letters(left, y, text);
}

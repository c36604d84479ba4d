#include "gf_hook.h"
#include "lcd.h"

GF_HOOK(void, lcd_text, (int x, int y, const char* s)) {
    GF_TEXT(s, x, y, lcd_width(s), 8);
    GF_REAL(lcd_text)(x, y, s);
}

GF_HOOK(void, lcd_put, (char letter)) {
    int x = lcd_cursor_x, y = lcd_cursor_y;
    GF_REAL(lcd_put)(letter);
    GF_CHAR(letter, x, y, LCD_CELL, 8);
}

GF_HOOK(void, show_dialog, (void)) {
    GF_LAYER();
    GF_REAL(show_dialog)();
}

#include "gf_hook.h"
#include "lcd.h"

#include <string.h>

GF_HOOK(void, lcd_text, (int x, int y, const char* text, uint16_t colour)) {
    GF_TEXT(text, x, y, LCD_CELL * (int)strlen(text), LCD_LINE);
    GF_REAL(lcd_text)(x, y, text, colour);
}

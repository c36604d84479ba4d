#include "meter.h"

void (*painter)(int, int, const char*) = lcd_text;

void show_label(int x, int y, const char* text) {
    lcd_text(x, y, text); /* label */
}

void show_value(int x, int y, const char* text) {
    lcd_text(x, y, text); /* value */
}

void show_centred(const char* text) {
    lcd_centred(8, text); /* centred */
}

void show_title(const char* text) {
    lcd_title(text); /* title */
}

void show_through_pointer(const char* text) {
    painter(0, 8, text); /* pointer */
}

void show_number(int x, int number) {
    lcd_number(x, 0, number); /* number */
}

void show_list(int top, int count, const char* last) {
    for(int row = 0; row < count; row++)
        lcd_text(2, top + 9 * row, row == count - 1 ? last : "Row"); /* list */
}

void show_printed(int x, int y, const char* text) {
    lcd_cursor_x = x;
    lcd_cursor_y = y;
    lcd_print(text); /* printed */
}

void show_bar(int x, int y, int w, int h, LcdMode mode) {
    lcd_box(x, y, w, h, mode); /* bar */
}

void show_dialog(void) {
    lcd_box(20, 4, 60, 20, LCD_CLEAR);
    lcd_text(24, 10, "Sure?");
}

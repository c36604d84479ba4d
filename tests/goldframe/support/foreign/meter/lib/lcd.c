#include "lcd.h"

#include <stdio.h>
#include <string.h>

static uint8_t pixels[LCD_WIDTH * LCD_HEIGHT / 8];
bool lcd_is_opaque, lcd_is_inverse;
int lcd_clip_right = LCD_WIDTH, lcd_cursor_x, lcd_cursor_y;

static void plot(int x, int y, LcdMode mode) {
    if(x < 0 || x >= lcd_clip_right || y < 0 || y >= LCD_HEIGHT) return;
    x = LCD_WIDTH - 1 - x;
    y = LCD_HEIGHT - 1 - y;
    uint8_t *byte = &pixels[y / 8 * LCD_WIDTH + x], bit = (uint8_t)(1 << y % 8);
    *byte = mode == LCD_INVERT ? *byte ^ bit : mode == LCD_SET ? *byte | bit : *byte & ~bit;
}

void lcd_clear(void) {
    memset(pixels, 0, sizeof pixels);
}

void lcd_box(int x, int y, int w, int h, LcdMode mode) {
    for(int row = y; row < y + h; row++)
        for(int column = x; column < x + w; column++)
            plot(column, row, mode);
}

/* A stem, a foot, and the bits of the letter's code between them. */
static void glyph(int x, int y, char letter) {
    for(int row = 0; row < 8; row++)
        for(int column = 0; column < LCD_CELL; column++) {
            bool is_bit = column == 2 + row % 2 && letter >> row & 1;
            bool is_ink = row < 7 && column < 5 && (column == 0 || row == 6 || is_bit);
            is_ink &= letter != ' ';
            if(is_ink || lcd_is_opaque) plot(x + column, y + row, is_ink != lcd_is_inverse);
        }
}

uint8_t lcd_width(const char* text) {
    return (uint8_t)(strlen(text) * LCD_CELL);
}

void lcd_text(int x, int y, const char* text) {
    for(; *text; text++, x += LCD_CELL)
        glyph(x, y, *text);
}

void lcd_centred(int y, const char* text) {
    lcd_text((LCD_WIDTH - lcd_width(text)) / 2, y, text);
}

void lcd_number(int x, int y, int number) {
    char digits[12];
    snprintf(digits, sizeof digits, "%d", number);
    lcd_text(x, y, digits);
}

void lcd_put(char letter) {
    if(letter != '\n') glyph(lcd_cursor_x, lcd_cursor_y, letter);
    lcd_cursor_x += LCD_CELL;
    if(letter == '\n' || lcd_cursor_x + LCD_CELL > LCD_WIDTH) {
        lcd_cursor_x = 0;
        lcd_cursor_y += 8;
    }
}

void lcd_print(const char* text) {
    while(*text)
        lcd_put(*text++);
}

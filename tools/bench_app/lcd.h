#include <stdint.h>

enum { LCD_WIDTH = 320, LCD_HEIGHT = 240, LCD_CELL = 9, LCD_LINE = 14 };

extern uint16_t lcd_pixels[LCD_WIDTH * LCD_HEIGHT];

void lcd_fill(int x, int y, int w, int h, uint16_t colour);
void lcd_gradient(int x, int y, int w, int h, uint16_t top, uint16_t bottom);
void lcd_clouds(int x, int y, int w, int h, int seed);
void lcd_text(int x, int y, const char* text, uint16_t colour);

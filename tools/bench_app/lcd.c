/* Fills, gradients, a picture and anti-aliased text, in RGB565. */
#include "lcd.h"

uint16_t lcd_pixels[LCD_WIDTH * LCD_HEIGHT];

/* `share` is the second colour's, of 32. */
static uint16_t mix(uint16_t first, uint16_t second, unsigned share) {
    uint32_t a = (first | (uint32_t)first << 16) & 0x07E0F81F;
    uint32_t b = (second | (uint32_t)second << 16) & 0x07E0F81F;
    uint32_t mixed = (a * (32 - share) + b * share) >> 5 & 0x07E0F81F;
    return (uint16_t)(mixed | mixed >> 16);
}

void lcd_fill(int x, int y, int w, int h, uint16_t colour) {
    for(int row = y; row < y + h; row++)
        for(uint16_t *at = &lcd_pixels[row * LCD_WIDTH + x], *end = at + w; at < end; at++)
            *at = colour;
}

void lcd_gradient(int x, int y, int w, int h, uint16_t top, uint16_t bottom) {
    for(int row = 0; row < h; row++)
        lcd_fill(x, y + row, w, 1, mix(top, bottom, 32 * row / h));
}

void lcd_clouds(int x, int y, int w, int h, int seed) {
    for(int row = 0; row < h; row++)
        for(int column = 0; column < w; column++) {
            int wave = ((column + seed) * (row + 9) / 40 + column * column / 90 + seed) % 48;
            int light = wave < 24 ? wave : 48 - wave;
            lcd_pixels[(y + row) * LCD_WIDTH + x + column] =
                (uint16_t)((4 + light) << 11 | (24 + light + row / 8) << 5 | (20 + light / 3));
        }
}

/* A glyph is some of seven strokes, chosen by its code, each with a faint edge. */
void lcd_text(int x, int y, const char* text, uint16_t colour) {
    static const uint8_t STROKES[7][4] = {{0, 1, 1, 11}, {0, 1, 7, 1},  {6, 1, 1, 6}, {0, 6, 7, 1},
                                          {6, 6, 1, 6},  {0, 11, 7, 1}, {3, 1, 1, 11}};
    for(; *text; text++, x += LCD_CELL)
        for(int i = 0; i < 7 && *text != ' '; i++) {
            const uint8_t* stroke = STROKES[i];
            for(int row = 0; (*text | 3) >> i & 1 && row <= stroke[3]; row++)
                for(int column = 0; column <= stroke[2]; column++) {
                    uint16_t* at = &lcd_pixels[(y + stroke[1] + row) * LCD_WIDTH + x + stroke[0]];
                    int is_edge = row == stroke[3] || column == stroke[2];
                    at[column] = mix(at[column], colour, is_edge ? 9 : 32);
                }
        }
}

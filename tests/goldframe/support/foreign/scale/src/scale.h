/* A kitchen scale with a Nokia 5110 display, its own font and its own strings. */
#include <stdint.h>

extern uint8_t lcd[84 * 6];
extern int language, grams;

void lcd_clear(void);
void lcd_text(int x, int y, const char* text);
void lcd_label(int x, int y, int room, const char* text);
void show_weight(void);
void show_settings(void);
void count_up_to(int last);

/* A graphics library with the habits of real ones. Its framebuffer is static and upside down, its
 * widths wrap round at 256, and it clips in silence. */
#include <stdbool.h>
#include <stdint.h>

enum { LCD_WIDTH = 128, LCD_HEIGHT = 32, LCD_CELL = 6 };
typedef enum { LCD_CLEAR, LCD_SET, LCD_INVERT } LcdMode;

extern bool lcd_is_opaque, lcd_is_inverse;
extern int lcd_clip_right, lcd_cursor_x, lcd_cursor_y;

void lcd_clear(void);
void lcd_box(int x, int y, int w, int h, LcdMode mode);
uint8_t lcd_width(const char* text);
void lcd_text(int x, int y, const char* text);
void lcd_centred(int y, const char* text);
void lcd_number(int x, int y, int number);
/* At the cursor, which goes on to the next line by itself. */
void lcd_put(char letter);
void lcd_print(const char* text);

static inline void lcd_title(const char* text) {
    lcd_text(0, 0, text);
}

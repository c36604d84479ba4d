#include <stdint.h>

#define OLED_WIDTH 64
#define OLED_HEIGHT 16

typedef struct {
    uint8_t width, height;
} Font;
extern const Font small_font;

void oled_init(void);
void oled_clear(void);
void oled_pixel(int x, int y, int colour);
void oled_set_cursor(int x, int y);
void oled_write_string(const char* text, Font font);
void oled_refresh(void);

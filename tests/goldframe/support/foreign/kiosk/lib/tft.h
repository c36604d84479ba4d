/* A colour graphics library with anti-aliased text, which can report in each of the ways. */
#include <stdbool.h>
#include <stdint.h>

enum { TFT_WIDTH = 128, TFT_HEIGHT = 48, TFT_CELL = 7, TFT_LINE = 9 };
enum { BLACK, WHITE = 0xFFFF, RED = 0xF800, NAVY = 0x0010, YELLOW = 0xFFE0 };
typedef enum { BY_HOOK, BY_ONE_LINE, BY_ONE_LINE_AND_FILLS, BY_PIXELS } TftReporting;

extern uint16_t tft_pixels[TFT_WIDTH * TFT_HEIGHT], tft_ink;
extern int tft_paper; /* -1 is none */
extern int tft_cursor_x, tft_cursor_y;
extern TftReporting tft_reporting;

void tft_pixel(int x, int y, uint16_t colour);
void tft_fill(int x, int y, int w, int h, uint16_t colour);
void tft_gradient(int x, int y, int w, int h);
void tft_picture(int x, int y, int w, int h, unsigned seed);
void tft_shade(int x, int y, int w, int h);
int tft_width(const char* text);
void tft_text(int x, int y, const char* text);
void tft_put(char letter);
void tft_print(int x, int y, const char* text);

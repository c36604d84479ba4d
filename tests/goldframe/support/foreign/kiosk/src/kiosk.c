#include "kiosk.h"

/* With hooks, the stack tells the lines. */
#define DRAW(call)               \
    if(tft_reporting == BY_HOOK) \
        call;                    \
    else                         \
        GF_DRAW(call)

/* clang-format off */
void report(TftReporting how) { tft_reporting = how; }
void ink(int colour) { tft_ink = colour; }
void paper(int colour) { tft_paper = colour; }
void plain(void) { DRAW(tft_fill(0, 0, TFT_WIDTH, TFT_HEIGHT, NAVY)); }
void gradient(void) { DRAW(tft_gradient(0, 0, TFT_WIDTH, TFT_HEIGHT)); }
void picture(int seed) { DRAW(tft_picture(0, 0, TFT_WIDTH, TFT_HEIGHT, seed)); }
void shade(int w, int h) { DRAW(tft_shade(0, 0, w, h)); }
void bar(int x, int y, int w, int h, int colour) { DRAW(tft_fill(x, y, w, h, colour)); }
void slant(int x, int colour) { for(int i = 0; i < 40; i++) DRAW(tft_pixel(x + i, i / 4, colour)); }
void plot(int colour) { for(int i = 0; i < 3000; i++) tft_pixel(i % 100, 18 + i / 100, colour + i % 7); }
void label(int x, int y, const char* text) { DRAW(tft_text(x, y, text)); }
void value(int x, int y, const char* text) { DRAW(tft_text(x, y, text)); }
void printed(int x, int y, const char* text) { tft_print(x, y, text); }
void popup(void) { GF_LAYER(); }
uint16_t* frame(void) { return tft_pixels; }
/* clang-format on */

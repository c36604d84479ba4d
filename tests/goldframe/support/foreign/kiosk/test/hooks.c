#include "gf_hook.h"
#include "tft.h"

GF_HOOK(void, tft_text, (int x, int y, const char* s)) {
    if(tft_reporting == BY_HOOK) GF_TEXT(s, x, y, tft_width(s), TFT_LINE);
    GF_REAL(tft_text)(x, y, s);
}

GF_HOOK(void, tft_put, (char letter)) {
    GF_CHAR(letter, tft_cursor_x, tft_cursor_y, TFT_CELL, TFT_LINE);
    GF_REAL(tft_put)(letter);
}

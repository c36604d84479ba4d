#include "badge.h"

#include "u8g2.h"

#include "Print.h"

static u8g2_t oled;
static const u8g2_cb_t* const TURNS[] = {U8G2_R0, U8G2_R1, U8G2_R2, U8G2_R3, U8G2_MIRROR};

static uint8_t pins(u8x8_t* u8x8, uint8_t message, uint8_t number, void* bytes) {
    return 1;
}

static uint8_t transmit(u8x8_t* u8x8, uint8_t message, uint8_t number, void* bytes) {
    return 1; /* transmit */
}

void start(int kind, int turns) {
    if(kind == FULL) u8g2_Setup_ssd1306_128x32_univision_f(&oled, TURNS[turns], transmit, pins);
    if(kind == PAGED) u8g2_Setup_ssd1306_128x32_univision_1(&oled, TURNS[turns], transmit, pins);
    if(kind == TALL) u8g2_Setup_ssd1306_128x64_noname_f(&oled, TURNS[turns], transmit, pins);
    u8x8_InitDisplay(&oled.u8x8);
    u8x8_SetPowerSave(&oled.u8x8, 0);
}

/* clang-format off */
void turn(int turns) { u8g2_SetDisplayRotation(&oled, TURNS[turns]); }
void first_page(void) { u8g2_FirstPage(&oled); }
int next_page(void) { return u8g2_NextPage(&oled); }
void page(int row) { u8g2_SetBufferCurrTileRow(&oled, row); }
void clear(void) { u8g2_ClearBuffer(&oled); }
void send_all(void) { u8g2_SendBuffer(&oled); }
void power_save(int is_on) { u8x8_SetPowerSave(&oled.u8x8, is_on); }
uint8_t* pixels(void) { return oled.tile_buf_ptr; }

void colour(int number) { u8g2_SetDrawColor(&oled, number); }
void transparent(void) { u8g2_SetFontMode(&oled, 1); }
void from_top(void) { u8g2_SetFontPosTop(&oled); }
void direction(int turns) { u8g2_SetFontDirection(&oled, turns); }
void window(int x, int y, int w, int h) { u8g2_SetClipWindow(&oled, x, y, x + w, y + h); }
void bar(int x, int y, int w, int h) { u8g2_DrawBox(&oled, x, y, w, h); }

static u8g2_t* with_font(void) { u8g2_SetFont(&oled, u8g2_font_6x10_tf); return &oled; }
void label(int x, int y, const char* text) { u8g2_DrawUTF8(with_font(), x, y, text); }
void value(int x, int y, const char* text) { u8g2_DrawStr(with_font(), x, y, text); }
void large(int x, int y, const char* text) { u8g2_DrawStrX2(with_font(), x, y, text); }
void printed(int x, int y, const char* text, int is_utf8) { print_at(with_font(), x, y, text, is_utf8); }
void spelled(int x, int y, const char* text) { while(*text) x += u8g2_DrawGlyph(with_font(), x, y, *text++); }
void logged(const char* text) { print_on_pages(with_font(), text); }
void tiled(int column, int row, const char* text) { u8x8_SetFont(&oled.u8x8, u8x8_font_chroma48medium8_r); u8x8_DrawString(&oled.u8x8, column, row, text); }
/* clang-format on */

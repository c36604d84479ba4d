/* A miniature with u8g2's names and habits: unsigned coordinates, pages, and y as a baseline. */
#pragma once
#include <stdarg.h>
#include <stdint.h>

#define U8G2_WITH_CLIP_WINDOW_SUPPORT
#define U8G2_WITH_FONT_ROTATION

typedef uint8_t u8g2_uint_t; /* so that a width wraps round at 256 */
typedef struct u8x8 u8x8_t;
typedef struct u8g2 u8g2_t;
typedef uint8_t (*u8x8_msg_cb)(u8x8_t*, uint8_t, uint8_t, void*);
typedef void (*Line)(u8g2_t*, u8g2_uint_t, u8g2_uint_t, u8g2_uint_t, uint8_t);

typedef struct {
    uint8_t tile_width, tile_height;
    uint16_t pixel_width, pixel_height;
} u8x8_display_info_t;

struct u8x8 {
    const u8x8_display_info_t* display_info;
    u8x8_msg_cb byte_cb;
    const uint8_t* font;
    uint16_t encoding;
    uint8_t utf8_state, is_font_inverse_mode;
};

typedef struct {
    Line draw_l90;
} u8g2_cb_t;

struct u8g2 {
    u8x8_t u8x8;
    Line ll_hvline;
    const u8g2_cb_t* cb;
    uint8_t *tile_buf_ptr, tile_buf_height, tile_curr_row, draw_color;
    uint8_t is_page_clip_window_intersection;
    u8g2_uint_t width, height, user_x0, user_x1, user_y0, user_y1;
    u8g2_uint_t clip_x0, clip_x1, clip_y0, clip_y1;
    const uint8_t* font;
    u8g2_uint_t (*font_calc_vref)(u8g2_t*);
    struct {
        uint8_t is_transparent, dir;
    } font_decode;
    struct {
        int8_t ascent_A, descent_g;
    } font_info;
};

extern const u8g2_cb_t u8g2_cb_r0, u8g2_cb_r1, u8g2_cb_r2, u8g2_cb_r3, u8g2_cb_mirror;
#define U8G2_R0 (&u8g2_cb_r0)
#define U8G2_R1 (&u8g2_cb_r1)
#define U8G2_R2 (&u8g2_cb_r2)
#define U8G2_R3 (&u8g2_cb_r3)
#define U8G2_MIRROR (&u8g2_cb_mirror)

extern const uint8_t u8g2_font_6x10_tf[], u8x8_font_chroma48medium8_r[];

enum { U8X8_MSG_BYTE_SEND = 23, U8X8_MSG_BYTE_SET_DC = 32 };

void u8x8_Setup(u8x8_t*, u8x8_msg_cb display, u8x8_msg_cb, u8x8_msg_cb bytes, u8x8_msg_cb);
void u8x8_InitDisplay(u8x8_t*);
void u8x8_SetPowerSave(u8x8_t*, uint8_t is_on);
uint8_t u8x8_DrawTile(u8x8_t*, uint8_t x, uint8_t y, uint8_t count, uint8_t* bytes);
uint16_t u8x8_ascii_next(u8x8_t*, uint8_t byte);
uint16_t u8x8_utf8_next(u8x8_t*, uint8_t byte);
void u8x8_SetFont(u8x8_t*, const uint8_t* font);
void u8x8_DrawGlyph(u8x8_t*, uint8_t x, uint8_t y, uint8_t code);
uint8_t u8x8_DrawString(u8x8_t*, uint8_t x, uint8_t y, const char* text);

void u8g2_Setup_ssd1306_128x32_univision_1(u8g2_t*, const u8g2_cb_t*, u8x8_msg_cb, u8x8_msg_cb);
void u8g2_Setup_ssd1306_128x32_univision_f(u8g2_t*, const u8g2_cb_t*, u8x8_msg_cb, u8x8_msg_cb);
void u8g2_Setup_ssd1306_128x64_noname_f(u8g2_t*, const u8g2_cb_t*, u8x8_msg_cb, u8x8_msg_cb);
void u8g2_SetupBuffer(u8g2_t*, uint8_t* bytes, uint8_t pages, Line, const u8g2_cb_t*);
void u8g2_ll_hvline_vertical_top_lsb(u8g2_t*, u8g2_uint_t, u8g2_uint_t, u8g2_uint_t, uint8_t);
void u8g2_SetDisplayRotation(u8g2_t*, const u8g2_cb_t*);
void u8g2_SetClipWindow(u8g2_t*, u8g2_uint_t x0, u8g2_uint_t y0, u8g2_uint_t x1, u8g2_uint_t y1);
void u8g2_SetBufferCurrTileRow(u8g2_t*, uint8_t row);
void u8g2_ClearBuffer(u8g2_t*);
void u8g2_SendBuffer(u8g2_t*);
void u8g2_FirstPage(u8g2_t*);
uint8_t u8g2_NextPage(u8g2_t*);

void u8g2_SetDrawColor(u8g2_t*, uint8_t colour);
void u8g2_DrawHVLine(u8g2_t*, u8g2_uint_t x, u8g2_uint_t y, u8g2_uint_t length, uint8_t direction);
void u8g2_DrawBox(u8g2_t*, u8g2_uint_t x, u8g2_uint_t y, u8g2_uint_t w, u8g2_uint_t h);

void u8g2_SetFont(u8g2_t*, const uint8_t* font);
void u8g2_SetFontMode(u8g2_t*, uint8_t is_transparent);
void u8g2_SetFontDirection(u8g2_t*, uint8_t direction);
void u8g2_SetFontPosTop(u8g2_t*);
uint8_t u8g2_IsGlyph(u8g2_t*, uint16_t code);
int8_t u8g2_GetGlyphWidth(u8g2_t*, uint16_t code);
u8g2_uint_t u8g2_DrawGlyph(u8g2_t*, u8g2_uint_t x, u8g2_uint_t y, uint16_t code);
u8g2_uint_t u8g2_DrawGlyphX2(u8g2_t*, u8g2_uint_t x, u8g2_uint_t y, uint16_t code);
u8g2_uint_t u8g2_DrawStr(u8g2_t*, u8g2_uint_t x, u8g2_uint_t y, const char* text);
u8g2_uint_t u8g2_DrawStrX2(u8g2_t*, u8g2_uint_t x, u8g2_uint_t y, const char* text);
u8g2_uint_t u8g2_DrawUTF8(u8g2_t*, u8g2_uint_t x, u8g2_uint_t y, const char* text);

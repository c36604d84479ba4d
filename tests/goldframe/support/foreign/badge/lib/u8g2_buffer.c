#include "u8g2.h"

#include <string.h>

static void send(u8x8_t* u8x8, uint8_t is_data, uint8_t count, const void* bytes) {
    u8x8->byte_cb(u8x8, U8X8_MSG_BYTE_SET_DC, is_data, NULL);
    u8x8->byte_cb(u8x8, U8X8_MSG_BYTE_SEND, count, (void*)bytes);
}

void u8x8_Setup(u8x8_t* u8x8, u8x8_msg_cb display, u8x8_msg_cb a, u8x8_msg_cb bus, u8x8_msg_cb b) {
    *u8x8 = (u8x8_t){.byte_cb = bus};
    display(u8x8, 0, 0, NULL);
}

void u8x8_InitDisplay(u8x8_t* u8x8) {
    send(u8x8, 0, 8, "\xA8\x1F\xDA\x02\xA1\xC8\x8D\x14");
}

void u8x8_SetPowerSave(u8x8_t* u8x8, uint8_t is_on) {
    send(u8x8, 0, 1, is_on ? "\xAE" : "\xAF");
}

uint8_t u8x8_DrawTile(u8x8_t* u8x8, uint8_t x, uint8_t y, uint8_t count, uint8_t* bytes) {
    send(u8x8, 0, 3, (uint8_t[]){0xB0 + y % 8, 0x10 + x / 2 % 8, x % 2 * 8});
    send(u8x8, 1, count * 8, bytes);
    return 1;
}

static void set_up(u8g2_t* u8g2, int rows, int pages, const u8g2_cb_t* turn, u8x8_msg_cb bus) {
    static const u8x8_display_info_t LOW = {16, 4, 128, 32}, HIGH = {16, 8, 128, 64};
    static uint8_t bytes[1024];
    u8g2->u8x8 = (u8x8_t){rows == 32 ? &LOW : &HIGH, bus};
    u8g2_SetupBuffer(u8g2, bytes, pages, u8g2_ll_hvline_vertical_top_lsb, turn);
}

#define SETUP(name, rows, pages)                                                        \
    void name(u8g2_t* u8g2, const u8g2_cb_t* turn, u8x8_msg_cb bus, u8x8_msg_cb pins) { \
        set_up(u8g2, rows, pages, turn, bus);                                           \
    }
SETUP(u8g2_Setup_ssd1306_128x32_univision_1, 32, 1)
SETUP(u8g2_Setup_ssd1306_128x32_univision_f, 32, 4)
SETUP(u8g2_Setup_ssd1306_128x64_noname_f, 64, 8)

static u8g2_uint_t on_baseline(u8g2_t* u8g2) {
    return 0;
}

void u8g2_SetupBuffer(
    u8g2_t* u8g2, uint8_t* bytes, uint8_t pages, Line line, const u8g2_cb_t* cb) {
    *u8g2 = (u8g2_t){u8g2->u8x8, line, cb, bytes, pages, 0, 1, .font_calc_vref = on_baseline};
    u8g2_SetDisplayRotation(u8g2, cb);
    u8g2_SetClipWindow(u8g2, 0, 0, 255, 255);
}

void u8g2_SetDisplayRotation(u8g2_t* u8g2, const u8g2_cb_t* turn) {
    const u8x8_display_info_t* info = u8g2->u8x8.display_info;
    int is_upright = turn != U8G2_R1 && turn != U8G2_R3;
    u8g2->cb = turn;
    u8g2->width = is_upright ? info->pixel_width : info->pixel_height;
    u8g2->height = is_upright ? info->pixel_height : info->pixel_width;
}

void u8g2_SetClipWindow(
    u8g2_t* u8g2, u8g2_uint_t x0, u8g2_uint_t y0, u8g2_uint_t x1, u8g2_uint_t y1) {
    u8g2->user_x0 = u8g2->clip_x0 = x0;
    u8g2->user_y0 = u8g2->clip_y0 = y0;
    u8g2->user_x1 = u8g2->clip_x1 = x1;
    u8g2->user_y1 = u8g2->clip_y1 = y1;
}

void u8g2_SetBufferCurrTileRow(u8g2_t* u8g2, uint8_t row) {
    u8g2->tile_curr_row = row;
}

void u8g2_ClearBuffer(u8g2_t* u8g2) {
    memset(u8g2->tile_buf_ptr, 0, 128 * u8g2->tile_buf_height);
}

void u8g2_SendBuffer(u8g2_t* u8g2) {
    for(int row = 0; row < u8g2->tile_buf_height; row++)
        u8x8_DrawTile(
            &u8g2->u8x8, 0, u8g2->tile_curr_row + row, 16, u8g2->tile_buf_ptr + 128 * row);
}

void u8g2_FirstPage(u8g2_t* u8g2) {
    u8g2_ClearBuffer(u8g2);
    u8g2_SetBufferCurrTileRow(u8g2, 0);
}

uint8_t u8g2_NextPage(u8g2_t* u8g2) {
    int next = u8g2->tile_curr_row + u8g2->tile_buf_height;
    u8g2_SendBuffer(u8g2);
    if(next >= u8g2->u8x8.display_info->tile_height) return 0;
    u8g2_ClearBuffer(u8g2);
    u8g2_SetBufferCurrTileRow(u8g2, next);
    return 1;
}

/* Every line here is one pixel long. */
void u8g2_ll_hvline_vertical_top_lsb(
    u8g2_t* u8g2, u8g2_uint_t x, u8g2_uint_t y, u8g2_uint_t length, uint8_t direction) {
    unsigned page = y / 8 - u8g2->tile_curr_row, bit = 1 << y % 8;
    if(page >= u8g2->tile_buf_height) return;
    uint8_t* byte = &u8g2->tile_buf_ptr[128 * page + x];
    *byte = u8g2->draw_color == 2 ? *byte ^ bit : u8g2->draw_color ? *byte | bit : *byte & ~bit;
}

static void turn(u8g2_t* u8g2, u8g2_uint_t x, u8g2_uint_t y, u8g2_uint_t length, uint8_t way) {
    int from_right = u8g2->width - 1 - x, from_bottom = u8g2->height - 1 - y;
    if(from_right < 0 || from_bottom < 0) return;
    if(u8g2->cb == U8G2_R0) u8g2->ll_hvline(u8g2, x, y, 1, 0);
    if(u8g2->cb == U8G2_R1) u8g2->ll_hvline(u8g2, from_bottom, x, 1, 0);
    if(u8g2->cb == U8G2_R2) u8g2->ll_hvline(u8g2, from_right, from_bottom, 1, 0);
    if(u8g2->cb == U8G2_R3) u8g2->ll_hvline(u8g2, y, from_right, 1, 0);
    if(u8g2->cb == U8G2_MIRROR) u8g2->ll_hvline(u8g2, from_right, y, 1, 0);
}

const u8g2_cb_t u8g2_cb_r0 = {turn}, u8g2_cb_r1 = {turn}, u8g2_cb_r2 = {turn}, u8g2_cb_r3 = {turn},
                u8g2_cb_mirror = {turn};

void u8g2_SetDrawColor(u8g2_t* u8g2, uint8_t colour) {
    u8g2->draw_color = colour;
}

void u8g2_DrawHVLine(u8g2_t* u8g2, u8g2_uint_t x, u8g2_uint_t y, u8g2_uint_t length, uint8_t way) {
    for(; length--; way ? y++ : x++)
        if(x >= u8g2->user_x0 && x < u8g2->user_x1 && y >= u8g2->user_y0 && y < u8g2->user_y1)
            u8g2->cb->draw_l90(u8g2, x, y, 1, 0);
}

void u8g2_DrawBox(u8g2_t* u8g2, u8g2_uint_t x, u8g2_uint_t y, u8g2_uint_t w, u8g2_uint_t h) {
    while(h--)
        u8g2_DrawHVLine(u8g2, x, y++, w, 0);
}

#pragma once
#include "lvgl.h"

typedef struct {
    void* user_data;
} lv_timer_t;

typedef struct {
    lv_draw_buf_t* buffer;
    int32_t top;
    lv_area_t clip_area;
} lv_layer_t, lv_draw_task_t;

typedef struct {
    uint32_t code;
    bool is_placeholder;
} lv_font_glyph_dsc_t;

typedef struct {
    const char* text;
    uint32_t text_length;
    const void *font, *hint;
    int decor;
    uint32_t color;
    struct {
        lv_obj_t* obj;
    } base;
} lv_draw_label_dsc_t;

typedef struct {
    int format;
    const lv_area_t* letter_coords;
    lv_font_glyph_dsc_t* g;
    lv_draw_buf_t* _draw_buf;
    const lv_area_t* bg_coords;
    uint32_t color;
} lv_draw_glyph_dsc_t;

typedef void lv_draw_fill_dsc_t;
typedef void (*lv_draw_glyph_cb_t)(lv_draw_task_t*, lv_draw_glyph_dsc_t*, void*, const lv_area_t*);

lv_display_t* lv_display_get_next(lv_display_t* display);
void lv_display_refr_timer(lv_timer_t* timer);
uint32_t lv_text_encoded_next(const char* text, uint32_t* at);
bool lv_font_get_glyph_dsc(const void* font, lv_font_glyph_dsc_t*, uint32_t code, uint32_t next);
const void* lv_font_get_glyph_bitmap(lv_font_glyph_dsc_t* glyph, lv_draw_buf_t* mask);
void lv_draw_label_iterate_characters(
    lv_draw_task_t*, const lv_draw_label_dsc_t*, const lv_area_t*, lv_draw_glyph_cb_t);

#define LV_USE_FONT_PLACEHOLDER 0
#define lv_color_luminance(colour) (colour)
#define lv_area_increase(area, across, down) ((void)0)
#define lv_text_is_marker(code) ((code) < ' ')
#define lv_draw_buf_align(bytes, format) (bytes)
#define lv_draw_buf_width_to_stride(width, format) \
    ((format) == LV_COLOR_FORMAT_I1 ? ((width) + 7) / 8 : 4 * (width))
#define lv_draw_buf_goto_xy(buffer, x, y) ((buffer)->data + 8)
#define lv_draw_buf_init(buffer, w, h, format, stride, bytes, size) \
    (*(buffer) = (lv_draw_buf_t){{stride}, bytes})

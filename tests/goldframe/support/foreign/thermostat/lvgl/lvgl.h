/* A miniature with LVGL's names and habits: it keeps objects, draws them long after the app has
 * made them and a strip at a time, and clips each to its parents. */
#pragma once
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>

#define LVGL_VERSION_MAJOR 9
#define LVGL_VERSION_MINOR 3
#define LV_MIN(a, b) ((a) < (b) ? (a) : (b))
#define LV_MAX(a, b) ((a) > (b) ? (a) : (b))

enum { LV_COLOR_DEPTH = 1, LV_DRAW_BUF_ALIGN = 4, LV_COORD_MAX = 1 << 29, LV_OPA_50 = 127 };
enum { LV_LAYER_TYPE_NONE };
typedef enum {
    LV_COLOR_FORMAT_L8 = 6,
    LV_COLOR_FORMAT_I1,
    LV_COLOR_FORMAT_RGB888 = 15,
    LV_COLOR_FORMAT_ARGB8888,
    LV_COLOR_FORMAT_XRGB8888,
    LV_COLOR_FORMAT_RGB565,
    LV_COLOR_FORMAT_RGB565_SWAPPED = 27,
} lv_color_format_t;
enum { LV_DISPLAY_RENDER_MODE_PARTIAL, LV_DISPLAY_RENDER_MODE_FULL = 2 };
enum { LV_OBJ_FLAG_SCROLLABLE = 1, LV_OBJ_FLAG_FLOATING = 2, LV_OBJ_FLAG_OVERFLOW_VISIBLE = 4 };
enum { LV_FONT_GLYPH_FORMAT_NONE, LV_FONT_GLYPH_FORMAT_A1, LV_FONT_GLYPH_FORMAT_IMAGE };
typedef enum { LV_DIR_HOR = 3, LV_DIR_VER = 12 } lv_dir_t;
typedef enum {
    LV_LABEL_LONG_MODE_SCROLL = 2,
    LV_LABEL_LONG_MODE_SCROLL_CIRCULAR,
} lv_label_long_mode_t;

typedef struct {
    int32_t x1, y1, x2, y2;
} lv_area_t;

typedef struct {
    struct {
        uint32_t stride;
    } header;
    uint8_t* data;
} lv_draw_buf_t;

typedef struct lv_obj_class {
    const struct lv_obj_class* base_class;
    const char* name;
} lv_obj_class_t;

typedef struct lv_obj {
    const lv_obj_class_t* class_p;
    struct lv_obj *parent, *children[8];
    lv_area_t coords;
    int child_count, flags, layout, long_mode, is_opaque;
    char* text;
    uint32_t colour; /* of its text, or else of its background */
} lv_obj_t;

typedef struct lv_display lv_display_t;
struct lv_display {
    int32_t width, height, format, render_mode, flushing, inv_p;
    lv_draw_buf_t *buf_1, *buf_2, *buf_act;
    void (*flush_cb)(lv_display_t*, const lv_area_t*, uint8_t*);
    void (*flush_wait_cb)(lv_display_t*);
    lv_area_t inv_areas[1];
    uint8_t inv_area_joined[1];
    lv_obj_t* screen;
};

extern const lv_obj_class_t lv_obj_class, lv_label_class, lv_list_class, lv_msgbox_class;

void lv_init(void);
void lv_timer_handler(void);
lv_display_t* lv_display_create(int32_t width, int32_t height);
lv_display_t* lv_display_get_default(void);
lv_obj_t* lv_obj_make(const lv_obj_class_t* kind, lv_obj_t* parent, lv_area_t place);
void lv_label_set_text(lv_obj_t* label, const char* text);
void lv_label_set_text_fmt(lv_obj_t* label, const char* format, ...);

#define lv_screen_active() (lv_display_get_default()->screen)
#define lv_display_set_default(display) ((void)0)
#define lv_display_set_color_format(display, to) ((display)->format = (to))
#define lv_display_get_color_format(display) ((display)->format)
#define lv_display_get_horizontal_resolution(display) ((display)->width)
#define lv_display_get_vertical_resolution(display) ((display)->height)
#define lv_label_get_long_mode(object) ((object)->long_mode)
#define lv_layer_top() NULL
#define lv_layer_sys() NULL
#define lv_obj_get_parent(object) ((object)->parent)
#define lv_obj_get_child_count(object) ((object)->child_count)
#define lv_obj_has_class(object, kind) ((object)->class_p == (kind))
#define lv_obj_has_flag(object, flag) ((object)->flags & (flag))
#define lv_obj_get_style_layout(object, part) ((object)->layout)
#define lv_obj_get_scroll_dir(object) (LV_DIR_HOR | LV_DIR_VER)
#define lv_obj_get_scroll_x(object) 0
#define lv_obj_get_scroll_y(object) 0
#define lv_obj_get_scroll_snap_x(object) 0
#define lv_obj_get_scroll_snap_y(object) 0
#define lv_obj_get_ext_draw_size(object) 0
#define lv_obj_get_layer_type(object) 0
#define lv_obj_get_style_clip_corner(object, part) 0
#define lv_obj_get_style_radius(object, part) 0

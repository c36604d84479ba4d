#include "thermostat.h"

#include "lvgl.h"

#include <string.h>

static uint8_t strip[8 + 4 * 4 * 128], shown[128 / 8 * 32];
static lv_draw_buf_t buffer;
static lv_obj_t *view, *last;

/* An interrupt would say when it is done. */
static void flush(lv_display_t* display, const lv_area_t* area, uint8_t* bytes) {
    memcpy(shown + 16 * area->y1, bytes + 8, 16 * 4);
}

void start(int width, int format) {
    lv_init();
    lv_display_t* display = lv_display_create(width, 32);
    buffer = (lv_draw_buf_t){{format ? 4 * width : width / 8}, strip};
    display->buf_1 = display->buf_act = &buffer;
    display->flush_cb = flush;
    if(format) lv_display_set_color_format(display, format);
}

#define MAKE(kind) \
    lv_obj_make(&kind, view ? view : lv_screen_active(), (lv_area_t){x, y, x + w - 1, y + h - 1})

/* clang-format off */
void refresh(void) { lv_timer_handler(); }
void panel(int x, int y, int w, int h) { view = MAKE(lv_obj_class); }
void column(int x, int y, int w, int h) { view = MAKE(lv_obj_class); view->layout = 1; }
void list(int x, int y, int w, int h) { view = MAKE(lv_list_class); }
void dialog(int x, int y, int w, int h) { view = MAKE(lv_msgbox_class); }
void blank(int x, int y, int w, int h) { last = MAKE(lv_label_class); }
void tint(int ground, int ink) { view->colour = ground, last->colour = ink; }
void scrolling(void) { last->long_mode = LV_LABEL_LONG_MODE_SCROLL; }
void label(const char* text) { lv_label_set_text(last, text); }
void number(int value) { lv_label_set_text_fmt(last, "%d C", value); }
/* clang-format on */

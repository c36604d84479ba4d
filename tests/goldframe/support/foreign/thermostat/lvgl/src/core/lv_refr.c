#include "src/lvgl_private.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const lv_obj_class_t lv_obj_class = {NULL, "lv_obj"}, lv_label_class = {&lv_obj_class, "lv_label"},
                     lv_list_class = {&lv_obj_class, "lv_list"},
                     lv_msgbox_class = {&lv_obj_class, "lv_msgbox"};

static lv_display_t* only_display;
static bool is_started;

void lv_init(void) {
    is_started = true;
}

void lv_obj_class_init_obj(lv_obj_t* object) {
    if(object->parent) object->parent->children[object->parent->child_count++] = object;
    only_display->inv_p = 1;
}

lv_obj_t* lv_obj_make(const lv_obj_class_t* kind, lv_obj_t* parent, lv_area_t place) {
    lv_obj_t* object = is_started ? malloc(sizeof *object) : NULL;
    *object = (lv_obj_t){kind, parent, .coords = place, .flags = LV_OBJ_FLAG_SCROLLABLE};
    object->is_opaque = kind != &lv_label_class;
    object->colour = object->is_opaque ? 0xFFFFFF : 0;
    lv_obj_class_init_obj(object);
    return object;
}

lv_display_t* lv_display_create(int32_t width, int32_t height) {
    only_display = malloc(sizeof *only_display);
    *only_display = (lv_display_t){width, height, LV_COLOR_FORMAT_I1};
    only_display->screen =
        lv_obj_make(&lv_obj_class, NULL, (lv_area_t){0, 0, width - 1, height - 1});
    return only_display;
}

lv_display_t* lv_display_get_default(void) {
    return only_display;
}

lv_display_t* lv_display_get_next(lv_display_t* display) {
    return display ? NULL : only_display;
}

char* lv_text_set_text_vfmt(const char* format, va_list values) {
    char* text = malloc(64);
    vsnprintf(text, 64, format, values);
    return text;
}

void lv_label_set_text(lv_obj_t* label, const char* text) {
    label->text = strdup(text);
}

void lv_label_set_text_fmt(lv_obj_t* label, const char* format, ...) {
    va_list values;
    va_start(values, format);
    label->text = lv_text_set_text_vfmt(format, values);
    va_end(values);
}

uint32_t lv_text_encoded_next(const char* text, uint32_t* at) {
    uint8_t first = text[(*at)++];
    return first < 0xC0 ? first : first % 32 * 64 + (text[(*at)++] & 63);
}

bool lv_font_get_glyph_dsc(
    const void* font, lv_font_glyph_dsc_t* to, uint32_t code, uint32_t next) {
    *to = (lv_font_glyph_dsc_t){code, code < ' ' || code > '~'};
    return !to->is_placeholder;
}

/* A pattern made from the code, 5 by 7 pixels, and a faint one to their right. */
const void* lv_font_get_glyph_bitmap(lv_font_glyph_dsc_t* glyph, lv_draw_buf_t* mask) {
    for(int i = 0, x, y; x = i % 6, y = i / 6, i < 6 * 7; i++) {
        bool is_dot = !x || !y || (y % 2 == 0 && glyph->code >> (x + y) % 7 & 1);
        mask->data[i] = x == 5 ? (y == 3) * 40 : is_dot * 255;
    }
    return mask;
}

void lv_draw_label_iterate_characters(
    lv_draw_task_t* task, const lv_draw_label_dsc_t* label, const lv_area_t* place,
    lv_draw_glyph_cb_t draw) {
    int32_t x = place->x1, y = place->y1;
    for(uint32_t at = 0; label->text[at] && y <= task->clip_area.y2; x += 6) {
        lv_font_glyph_dsc_t glyph;
        lv_draw_buf_t mask = {{6}, (uint8_t[6 * 7]){0}};
        lv_area_t box = {x, y, x + 5, y + 6};
        if(lv_font_get_glyph_dsc(NULL, &glyph, lv_text_encoded_next(label->text, &at), 0) &&
           glyph.code != ' ' && x <= task->clip_area.x2)
            draw(
                task, &(lv_draw_glyph_dsc_t){1, &box, &glyph, &mask, .color = label->color}, NULL,
                NULL);
        if(glyph.code == '\n') x = place->x1 - 6, y += 8;
    }
}

/* A faint pixel is taken to lie on white. */
static void put(lv_layer_t* layer, int x, int y, uint32_t colour, bool is_faint) {
    lv_area_t clip = layer->clip_area;
    if(x < clip.x1 || x > clip.x2 || y < clip.y1 || y > clip.y2) return;
    uint8_t* row = layer->buffer->data + 8 + (y - layer->top) * layer->buffer->header.stride;
    uint32_t rgb = is_faint ? colour | 0xC0C0C0 : colour;
    uint16_t rgb565 = (rgb >> 8 & 0xF800) | (rgb >> 5 & 0x07E0) | (rgb >> 3 & 0x001F);
    int format = only_display->format;
    if(format == LV_COLOR_FORMAT_I1)
        row[x / 8] = colour ? row[x / 8] | 128 >> x % 8 : row[x / 8] & ~(128 >> x % 8);
    if(format == LV_COLOR_FORMAT_RGB565_SWAPPED) rgb565 = __builtin_bswap16(rgb565);
    if(format >= LV_COLOR_FORMAT_RGB565) memcpy(row + 2 * x, &rgb565, 2);
    if(format == LV_COLOR_FORMAT_XRGB8888) memcpy(row + 4 * x, &rgb, 4);
    if(format == LV_COLOR_FORMAT_RGB888) memcpy(row + 3 * x, &rgb, 3);
}

static void
paint(lv_layer_t* layer, lv_draw_glyph_dsc_t* glyph, void* fill, const lv_area_t* area) {
    const lv_draw_buf_t* mask = lv_font_get_glyph_bitmap(glyph->g, glyph->_draw_buf);
    for(int i = 0; i < 6 * 7; i++)
        if(mask->data[i])
            put(layer, glyph->letter_coords->x1 + i % 6, glyph->letter_coords->y1 + i / 6,
                glyph->color, mask->data[i] < 128);
}

void lv_obj_redraw(lv_layer_t* layer, lv_obj_t* object) {
    lv_area_t outer = layer->clip_area, own = object->coords;
    layer->clip_area = (lv_area_t){
        LV_MAX(outer.x1, own.x1), LV_MAX(outer.y1, own.y1), LV_MIN(outer.x2, own.x2),
        LV_MIN(outer.y2, own.y2)};
    for(int y = own.y1; object->is_opaque && y <= own.y2; y++)
        for(int x = own.x1; x <= own.x2; x++)
            put(layer, x, y, object->colour, false);
    lv_draw_label_dsc_t label = {object->text, UINT32_MAX, .color = object->colour};
    if(object->text) lv_draw_label_iterate_characters(layer, &label, &own, paint);
    for(int i = 0; i < object->child_count; i++)
        lv_obj_redraw(layer, object->children[i]);
    layer->clip_area = outer;
}

static void call_flush_cb(lv_display_t* display, const lv_area_t* area, uint8_t* bytes) {
    display->flush_cb(display, area, bytes);
}

void lv_display_refr_timer(lv_timer_t* timer) {
    lv_display_t* display = timer->user_data;
    int rows = display->render_mode == LV_DISPLAY_RENDER_MODE_PARTIAL ? 4 : display->height;
    for(int top = 0; display->buf_act && display->inv_p && top < display->height; top += rows) {
        lv_layer_t layer = {display->buf_act, top, {0, top, display->width - 1, top + rows - 1}};
        if(display->flushing) abort(); /* where LVGL would wait for ever */
        lv_obj_redraw(&layer, display->screen);
        display->flushing = 1;
        call_flush_cb(display, &layer.clip_area, display->buf_act->data);
    }
    display->inv_p = 0;
}

void lv_timer_handler(void) {
    lv_display_refr_timer(&(lv_timer_t){only_display});
}

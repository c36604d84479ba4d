/* What differs between LVGL's versions. */

#if LVGL_VERSION_MINOR == 2

typedef lv_draw_unit_t Painter;

GF_HELPER lv_area_t clip_area_of(const Painter* painter) {
    return *painter->clip_area;
}

GF_HELPER Painter with_clip_area(const Painter* painter, const lv_area_t* area) {
    Painter copy = *painter;
    copy.clip_area = area;
    return copy;
}

GF_HELPER const lv_draw_buf_t* mask_of(lv_draw_glyph_dsc_t* glyph) {
    return glyph->glyph_data;
}

GF_HELPER uint32_t length_of(const lv_draw_label_dsc_t* label) {
    (void)label;
    return UINT32_MAX;
}

#define is_swapped(format) false
#define LV_LABEL_LONG_MODE_SCROLL LV_LABEL_LONG_SCROLL
#define LV_LABEL_LONG_MODE_SCROLL_CIRCULAR LV_LABEL_LONG_SCROLL_CIRCULAR

#else

typedef lv_draw_task_t Painter;

GF_HELPER lv_area_t clip_area_of(const Painter* painter) {
    return painter->clip_area;
}

GF_HELPER Painter with_clip_area(const Painter* painter, const lv_area_t* area) {
    Painter copy = *painter;
    copy.clip_area = *area;
    return copy;
}

GF_HELPER const lv_draw_buf_t* mask_of(lv_draw_glyph_dsc_t* glyph) {
    return lv_font_get_glyph_bitmap(glyph->g, glyph->_draw_buf);
}

GF_HELPER uint32_t length_of(const lv_draw_label_dsc_t* label) {
    return label->text_length;
}

#define is_swapped(format) ((format) == LV_COLOR_FORMAT_RGB565_SWAPPED)

#endif

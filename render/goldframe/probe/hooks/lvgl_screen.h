/* Has the whole screen drawn for each frame. */

static lv_draw_buf_t picture;
static bool is_drawing_picture, has_flushed;
static int refreshes; /* that are under way */

/* On the device, an interrupt may be what says that the bytes are sent. A flush may also swap
 * the bytes of each colour in place, which the hook's own picture must be spared. */
GF_HOOK_IF_DEFINED(
    void, call_flush_cb, (lv_display_t * display, const void* area, uint8_t* bytes)) {
    if(!is_drawing_picture || gf_display_depth() == 1)
        GF_REAL(call_flush_cb)(display, area, bytes);
    display->flushing = 0;
    has_flushed = true;
}

GF_HOOK_IF_DEFINED(void, lv_display_refr_timer, (lv_timer_t * timer)) {
    bool is_apps_own = !refreshes++;
    has_flushed = false;
    GF_REAL(lv_display_refr_timer)(timer);
    refreshes--;
    if(is_apps_own && (has_flushed || own_display == lv_display_get_default()))
        gf_display_finished();
}

GF_HELPER void drop_bytes(lv_display_t* display, const lv_area_t* area, uint8_t* bytes) {
    (void)display, (void)area, (void)bytes;
}

/* In 1 bit, 1 is white, and a palette comes before the pixels. */
GF_HELPER void blank_picture(int32_t width, int32_t height, lv_color_format_t format) {
    enum { PALETTE_BYTES = 8 };
    static lv_color_format_t last_format;
    int32_t depth = depth_of(format);
    uint32_t stride = lv_draw_buf_width_to_stride(width, format);
    uint32_t size = stride * height + PALETTE_BYTES + LV_DRAW_BUF_ALIGN;
    if(!picture.data || format != last_format) {
        void* bytes = lv_draw_buf_align(malloc(size + LV_DRAW_BUF_ALIGN), format);
        lv_draw_buf_init(&picture, width, height, format, stride, bytes, size);
    }
    last_format = format;
    memset(picture.data, depth == 1 ? 0xFF : 0, size);
    gf_display_forget();
    gf_display_follow(&(GfBuffer){
        lv_draw_buf_goto_xy(&picture, 0, 0), false, stride, 0, height, true, depth,
        is_swapped(format)});
}

GF_HELPER void invalidate_all(lv_display_t* display) {
    int32_t right = lv_display_get_horizontal_resolution(display) - 1;
    display->inv_areas[0] =
        (lv_area_t){0, 0, right, lv_display_get_vertical_resolution(display) - 1};
    display->inv_area_joined[0] = 0;
    display->inv_p = 1;
}

GF_HELPER void draw_picture(lv_display_t* display) {
    lv_display_t kept = *display;
    lv_timer_t timer = {.user_data = display};
    display->buf_1 = display->buf_act = &picture;
    display->buf_2 = NULL;
    display->flush_cb = drop_bytes;
    display->flush_wait_cb = NULL;
    display->flushing = 0;
    display->render_mode = LV_DISPLAY_RENDER_MODE_FULL;
    invalidate_all(display);
    is_drawing_picture = true;
    lv_display_refr_timer(&timer);
    is_drawing_picture = false;
    display->buf_1 = kept.buf_1;
    display->buf_2 = kept.buf_2;
    display->buf_act = kept.buf_act;
    display->flush_cb = kept.flush_cb;
    display->flush_wait_cb = kept.flush_wait_cb;
    display->render_mode = kept.render_mode;
    if(kept.inv_p) invalidate_all(display);
}

GF_HELPER bool has_other_display(const lv_display_t* shown) {
    for(lv_display_t* each = NULL; (each = lv_display_get_next(each));)
        if(each != shown && each != own_display) return true;
    return false;
}

GF_UNWATCHED_ void gf_ready_draw(bool is_frame_from_driver) {
    lv_display_t* display = lv_display_get_next(NULL) ? lv_display_get_default() : NULL;
    if(!display || refreshes) return;
    int32_t width = lv_display_get_horizontal_resolution(display);
    int32_t height = lv_display_get_vertical_resolution(display);
    lv_color_format_t format = lv_display_get_color_format(display);
    (is_frame_from_driver ? gf_screen_doubt : gf_screen_refuse)(
        "is not drawn in the colours of screen.layout, so the hook cannot see or check it; "
        "LV_COLOR_FORMAT_I1 needs a 1-bit layout, L8 a grey one, RGB565 needs rgb565, and RGB888 "
        "and XRGB8888 need rgb888",
        !depth_of(format));
    gf_screen_doubt(
        "is drawn in 1 bit, since the app set up no display, though LV_COLOR_DEPTH is more",
        display == own_display && LV_COLOR_DEPTH > 1 && gf_display_depth() == 1);
    gf_screen_doubt("shows only the default display, of several", has_other_display(display));
    refreshes++;
    if(is_frame_from_driver && display->buf_act)
        lv_display_refr_timer(&(lv_timer_t){.user_data = display});
    GfDisplay facts = {&picture, width, height, .is_upright = true, .has_colours = true};
    if(depth_of(format) && gf_display_use(&facts)) {
        blank_picture(width, height, format);
        draw_picture(display);
    }
    refreshes--;
}

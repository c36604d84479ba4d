/* Has the whole screen drawn for each frame. */

static lv_draw_buf_t picture;
static bool is_drawing_picture, has_flushed;
static int refreshes; /* that are under way */

/* On the device, an interrupt may be what says that the bytes are sent. */
GF_HOOK_IF_DEFINED(
    void, call_flush_cb, (lv_display_t * display, const void* area, uint8_t* bytes)) {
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

/* In this format 1 is white, and a palette comes before the pixels. */
GF_HELPER void blank_picture(int32_t width, int32_t height) {
    enum { PALETTE_BYTES = 8 };
    uint32_t stride = lv_draw_buf_width_to_stride(width, LV_COLOR_FORMAT_I1);
    uint32_t size = stride * height + PALETTE_BYTES + LV_DRAW_BUF_ALIGN;
    if(!picture.data) {
        void* bytes = lv_draw_buf_align(malloc(size + LV_DRAW_BUF_ALIGN), LV_COLOR_FORMAT_I1);
        lv_draw_buf_init(&picture, width, height, LV_COLOR_FORMAT_I1, stride, bytes, size);
    }
    memset(picture.data, 0xFF, size);
    gf_display_forget();
    gf_display_follow(
        &(GfBuffer){lv_draw_buf_goto_xy(&picture, 0, 0), false, stride, 0, height, true});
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
    bool has_one_bit = lv_display_get_color_format(display) == LV_COLOR_FORMAT_I1;
    (is_frame_from_driver ? gf_screen_doubt : gf_screen_refuse)(
        "is not drawn in LV_COLOR_FORMAT_I1, the only format in which the hook can see and check "
        "it",
        !has_one_bit);
    gf_screen_doubt(
        "is drawn in 1 bit, since the app set up no display, though LV_COLOR_DEPTH is more",
        display == own_display && LV_COLOR_DEPTH > 1);
    gf_screen_doubt("shows only the default display, of several", has_other_display(display));
    refreshes++;
    if(is_frame_from_driver && display->buf_act)
        lv_display_refr_timer(&(lv_timer_t){.user_data = display});
    if(has_one_bit && gf_display_use(&(GfDisplay){&picture, width, height, 0, 0, false, true})) {
        blank_picture(width, height);
        draw_picture(display);
    }
    refreshes--;
}

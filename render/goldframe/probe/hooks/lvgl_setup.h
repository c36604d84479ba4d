/* Starts the library, and creates a display if the app does not. */

static lv_display_t* own_display;
static bool is_setting_up;

/* The bits of a pixel, if a frame of the config's layout can hold this format. Or else 0. */
GF_HELPER int32_t depth_of(lv_color_format_t format) {
    int32_t wanted = gf_display_depth();
    if(wanted == 1) return format == LV_COLOR_FORMAT_I1;
    if(wanted <= 8) return format == LV_COLOR_FORMAT_L8 ? 8 : 0;
    if(wanted == 16) return format == LV_COLOR_FORMAT_RGB565 || is_swapped(format) ? 16 : 0;
    if(format == LV_COLOR_FORMAT_XRGB8888 || format == LV_COLOR_FORMAT_ARGB8888) return 32;
    return format == LV_COLOR_FORMAT_RGB888 ? 24 : 0;
}

GF_HELPER lv_color_format_t format_of_layout(void) {
    int32_t wanted = gf_display_depth();
    if(wanted <= 8) return wanted == 1 ? LV_COLOR_FORMAT_I1 : LV_COLOR_FORMAT_L8;
    if(wanted == 16) return LV_COLOR_FORMAT_RGB565;
    return LV_COLOR_DEPTH == 32 ? LV_COLOR_FORMAT_XRGB8888 : LV_COLOR_FORMAT_RGB888;
}

/* A second call, by the app, does nothing. */
GF_HELPER __attribute__((constructor)) void start_library(void) {
    is_setting_up = true;
    lv_init();
    is_setting_up = false;
}

GF_HOOK_IF_DEFINED(lv_display_t*, lv_display_create, (int32_t width, int32_t height)) {
    is_setting_up = true;
    lv_display_t* display = GF_REAL(lv_display_create)(width, height);
    is_setting_up = false;
    if(own_display && lv_display_get_default() == own_display) lv_display_set_default(display);
    return display;
}

GF_HOOK_IF_DEFINED(lv_display_t*, lv_display_get_default, (void)) {
    gf_hook_is_frequent();
    if(!GF_REAL(lv_display_get_default)() && !own_display && !is_setting_up) {
        GfRect frame = gf_display_wanted(true);
        own_display = lv_display_create(frame.w, frame.h);
        lv_display_set_color_format(own_display, format_of_layout());
#if LV_USE_THEME_MONO /* which older versions leave to the app, and then draw black on black */
        if(!lv_display_get_theme(own_display))
            lv_display_set_theme(
                own_display, lv_theme_mono_init(own_display, false, LV_FONT_DEFAULT));
#endif
    }
    return GF_REAL(lv_display_get_default)();
}

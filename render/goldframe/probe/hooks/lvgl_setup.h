/* Starts the library, and creates a display if the app does not. */

static lv_display_t* own_display;
static bool is_setting_up;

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
        lv_display_set_color_format(own_display, LV_COLOR_FORMAT_I1);
#if LV_USE_THEME_MONO /* which older versions leave to the app, and then draw black on black */
        if(!lv_display_get_theme(own_display))
            lv_display_set_theme(
                own_display, lv_theme_mono_init(own_display, false, LV_FONT_DEFAULT));
#endif
    }
    return GF_REAL(lv_display_get_default)();
}

/* Follows the screen while the app draws, to learn which call changed each pixel. */

#if GF_READY_HOOKS
static bool refresh_panel(void); /* false until a ready hook has found the display */
static void settle_lettering(void);
#else
#define refresh_panel() false
#define settle_lettering() ((void)0)
#endif

uint8_t* gf_host_watched(void) {
    if(GF_CONTROLLER) return controller_picture;
    uintptr_t address = path_length ? (uintptr_t)gf_host_claim + (uintptr_t)(intptr_t)path[0] : 0;
    for(int32_t i = 1; i < path_length && address; i++) {
        address = *(const uintptr_t*)address;
        address += address ? (uintptr_t)path[i] : 0;
    }
    return (uint8_t*)address;
}

static bool screen_has_changed(void) {
    if(path_length) watched = gf_host_watched();
    if(!refresh_panel() && watched) read_changed_bytes();
    return dirty.w > 0;
}

/* Returns the rectangle round the changes. An app that reports its pixels knows their owners
 * better. */
static Rect take_changes(int32_t site) {
    Rect changed = dirty;
    dirty = (Rect){0, 0, 0, 0};
    looks++;
    tables->painted = true;
    for(int y = changed.y; y < changed.y + changed.h; y++)
        for(int32_t i = y * GF_WIDTH + changed.x, end = i + changed.w; i < end; i++) {
            if(!take_pixel(i)) continue;
            changed_at[i] = looks;
            if(!reports_pixels) tables->owners[i] = (uint16_t)site;
        }
    return changed;
}

/* What it holds already is nobody's. */
static void watch(const uint8_t* framebuffer) {
    watched = framebuffer;
    is_watching = true;
    if(screen_has_changed()) take_changes(0);
    first_look = GF_HAS_BUFFER ? 0 : looks + 1;
}

void gf_host_watch_at(const int32_t* steps, int32_t length) {
    for(path_length = 0; path_length < least(length, MAX_PATH); path_length++)
        path[path_length] = steps[path_length];
    watch(NULL);
}

static bool is_uniform(Rect rect, Colour colour) {
    for(int y = rect.y; y < rect.y + rect.h; y++)
        for(int x = rect.x; x < rect.x + rect.w; x++)
            if(colour_at(y * GF_WIDTH + x) != colour) return false;
    return true;
}

static void read_screen(void) {
    for(int y = 0; y < GF_HEIGHT; y++)
        for(int x = 0; x < GF_WIDTH; x++)
            put_in_frame(x, y, colour_at(y * GF_WIDTH + x) ^ INVERSION);
}

/* A scene may hand back some other buffer than the one that is watched. */
static bool frame_is_screen(void) {
    for(int y = 0; y < GF_HEIGHT; y++)
        for(int x = 0; x < GF_WIDTH; x++)
            if(colour_in_frame(x, y) != (colour_at(y * GF_WIDTH + x) ^ INVERSION)) return false;
    return is_watching;
}

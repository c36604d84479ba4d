/* Follows the screen while the app draws, to learn which call changed each pixel. */

enum {
    SHOWN = 1,  /* the pixel was ink at the last look */
    COMING = 2, /* it is ink now */
    LOST = 4,   /* it has changed since its text drew it */
    MARKED = 8, /* a ready hook says that it is ink of the text that is being drawn */
    BLOCK = 64,
    MAX_PATH = 9,
};

/* Not among the tables that the host lends, since a constructor may draw before it does. */
static uint8_t pixels[PIXELS], seen_bytes[GF_BUFFER_BYTES];
static uint32_t changed_at[PIXELS]; /* by `looks` */
static uint32_t holders[PIXELS];    /* the id of the ink that had the pixel last */
static uint32_t looks;
static Rect dirty;
static uint8_t controller_picture[GF_CONTROLLER ? GF_BUFFER_BYTES : 1]; /* in pages */
static const uint8_t* watched = GF_CONTROLLER ? controller_picture : NULL;
static int32_t path[MAX_PATH], path_length;
static bool is_watching = GF_READY_HOOKS || GF_CONTROLLER;

#if GF_READY_HOOKS
static bool refresh_panel(void); /* false until a ready hook has found the display */
static void settle_lettering(void);
#else
#define refresh_panel() false
#define settle_lettering() ((void)0)
#endif

static bool colour_at(int32_t pixel) {
    return pixels[pixel] & SHOWN;
}

static void expect_pixel(int x, int y, bool is_set) {
    uint8_t* pixel = &pixels[y * GF_WIDTH + x];
    if(!(*pixel & COMING) == !is_set) return;
    *pixel ^= COMING;
    dirty = joined(dirty, (Rect){x, y, 1, 1});
}

static void read_byte(int32_t index) {
    seen_bytes[index] = watched[index];
    Rect held = pixels_of_byte(index);
    for(int y = held.y; y < least(held.y + held.h, BUFFER_HEIGHT); y++)
        for(int x = held.x; x < least(held.x + held.w, BUFFER_WIDTH); x++) {
            Rect seen = as_seen(x, y);
            expect_pixel(seen.x, seen.y, read_pixel(watched, x, y));
        }
}

static void read_changed_bytes(void) {
    for(int32_t start = 0; start < GF_BUFFER_BYTES; start += BLOCK) {
        int32_t end = least(start + BLOCK, GF_BUFFER_BYTES);
        uint8_t differs = 0;
        for(int32_t i = start; i < end; i++) /* with no branch, so that it takes many at a time */
            differs |= watched[i] ^ seen_bytes[i];
        for(int32_t i = start; differs && i < end; i++)
            if(watched[i] != seen_bytes[i]) read_byte(i);
    }
}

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
            if(!(pixels[i] & SHOWN) == !(pixels[i] & COMING)) continue;
            pixels[i] = (pixels[i] ^ SHOWN) | LOST;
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
}

void gf_host_watch_at(const int32_t* steps, int32_t length) {
    for(path_length = 0; path_length < least(length, MAX_PATH); path_length++)
        path[path_length] = steps[path_length];
    watch(NULL);
}

static bool is_uniform(Rect rect, bool colour) {
    for(int y = rect.y; y < rect.y + rect.h; y++)
        for(int x = rect.x; x < rect.x + rect.w; x++)
            if(colour_at(y * GF_WIDTH + x) != colour) return false;
    return true;
}

static void read_screen(void) {
    for(int y = 0; y < GF_HEIGHT; y++)
        for(int x = 0; x < GF_WIDTH; x++)
            put_in_frame(x, y, colour_at(y * GF_WIDTH + x) ^ GF_INVERTED);
}

/* A scene may hand back some other buffer than the one that is watched. */
static bool frame_is_screen(void) {
    for(int y = 0; y < GF_HEIGHT; y++)
        for(int x = 0; x < GF_WIDTH; x++)
            if(is_ink(x, y) != (colour_at(y * GF_WIDTH + x) ^ GF_INVERTED)) return false;
    return is_watching;
}

/* Keeps the last whole frame and its log, since a step may end while the next is half drawn.
 *
 * A firmware that calls gf_show() says which frames are whole. In any other, a frame is whole just
 * before the screen is cleared, and once it has stood still for a moment. */

enum { MS = 1000, STILL_US = 4 * MS, RESTLESS_US = 100 * MS, REDRAW_US = 250 * MS };

static uint64_t now_us;

static struct {
    Tables tables;
    GfLog log;
    bool is_taken, is_blank, is_announced;
    uint32_t edits; /* drawing_edits() as it was taken */
    int32_t sent;   /* frames, since time last passed */
    int32_t sheer_fills[MAX_SHEER_FILLS], sheer_count;
} shown;

/* The screen at the last wait. */
static struct {
    uint32_t edits, looks;
    uint64_t hash, still_us, unkept_us;
    bool is_drawn;
    bool is_wiping; /* the firmware draws and clears again before each wait */
    uint64_t wiped_at;
} waited;

static uint32_t drawing_edits(void) {
    return looks + (uint32_t)(note_serial + out.text_count + out.error_count);
}

static bool screen_is_blank(void) {
    return is_uniform((Rect){0, 0, GF_WIDTH, GF_HEIGHT}, colour_at(0));
}

static uint64_t hash_of_screen(void) {
    uint64_t hash = 0;
    for(int32_t i = 0; i < PIXELS; i += 8) {
        uint64_t eight = 0;
        __builtin_memcpy(&eight, pixels + i, i + 8 <= PIXELS ? 8 : PIXELS % 8);
        hash = gf_mix(hash, (int64_t)(eight & SHOWN * UINT64_C(0x0101010101010101)));
    }
    return hash;
}

#define KEEP(table, count) \
    __builtin_memcpy(shown.tables.table, tables->table, (size_t)(count) * sizeof *tables->table)

/* NULL is the screen as it was at the last look. */
static void keep_frame(const uint8_t* framebuffer) {
    shown.log = *gf_host_judge(framebuffer, gf_language());
    shown.log.sites = KEEP(sites, out.site_count);
    shown.log.texts = KEEP(texts, out.text_count);
    shown.log.errors = KEEP(errors, out.error_count);
    shown.log.chars = KEEP(chars, out.char_count);
    shown.log.rows = KEEP(rows, sizeof tables->rows);
    KEEP(owners, PIXELS);
    resume_drawing();
    for(int32_t i = 0; i < shown.sheer_count; i++)
        gf_host_see_through(shown.sheer_fills[i]);
    shown.is_taken = true;
    shown.is_blank = screen_is_blank();
    shown.edits = drawing_edits();
    waited.unkept_us = 0;
}

void gf_show(void) {
    if(is_looking) return;
    look(__builtin_frame_address(0));
    shown.is_announced = true;
    shown.sent++;
    keep_frame(gf_host_watched());
}

static void before_clearing(void) {
    if(shown.is_announced || screen_is_blank()) return;
    shown.sent++;
    if(shown.edits == drawing_edits()) return;
    bool was_looking = is_looking;
    is_looking = true;
    keep_frame(NULL);
    is_looking = was_looking;
}

static bool is_coming_uniform(Rect rect, uint8_t colour) {
    for(int y = rect.y; y < rect.y + rect.h; y++)
        for(int x = rect.x; x < rect.x + rect.w; x++)
            if((pixels[y * GF_WIDTH + x] & COMING) != colour) return false;
    return true;
}

static void before_taking_changes(void) {
    uint8_t colour = pixels[0] & COMING;
    if(!shown.is_announced && is_coming_uniform(dirty, colour) &&
       is_coming_uniform((Rect){0, 0, GF_WIDTH, GF_HEIGHT}, colour))
        before_clearing();
}

static void note_changes_since_last_wait(void) {
    bool is_drawn = !screen_is_blank();
    uint64_t hash = hash_of_screen();
    waited.is_wiping = !is_drawn && (waited.is_wiping || (!waited.is_drawn && shown.sent));
    if(shown.sent) waited.wiped_at = now_us;
    if(hash != waited.hash) waited.still_us = 0;
    waited.is_drawn = is_drawn;
    waited.hash = hash;
    waited.looks = looks;
}

/* The firmware is about to leave the screen alone for so long. */
static void settle_frame(uint64_t span_us) {
    if(shown.is_announced || is_looking) return;
    look(__builtin_frame_address(0));
    if(looks != waited.looks) note_changes_since_last_wait();
    waited.still_us += span_us;
    if(waited.is_wiping || shown.edits == drawing_edits()) return;
    waited.unkept_us += span_us;
    if(waited.still_us >= STILL_US || waited.unkept_us >= RESTLESS_US)
        keep_frame(gf_host_watched());
}

void gf_device_see_through(const int32_t* fills, int32_t count) {
    shown.sheer_count = least(count, MAX_SHEER_FILLS);
    for(int32_t i = 0; i < shown.sheer_count; i++)
        gf_host_see_through(shown.sheer_fills[i] = fills[i]);
}

/* The first frames are drawn before the host can say which fills to see through. */
static void admit_veiled_frame(void) {
    GfLog* log = &shown.log;
    for(int32_t i = 0; i < shown.sheer_count && log->sheer_fill; i++) {
        if(shown.sheer_fills[i] != log->sheer_fill) continue;
        log->sheer_fill = 0;
        if(log->error_count < MAX_ERRORS)
            shown.tables.errors[log->error_count++] = (GfError){GF_ERROR_VEILED, .text = GF_NONE};
    }
}

/* A scene may have had something drawn since the step ended. */
const GfLog* gf_device_frame(void) {
    if(!shown.is_announced) {
        look(NULL);
        if(!shown.is_taken || waited.edits != drawing_edits()) keep_frame(gf_host_watched());
        waited.edits = drawing_edits();
        if(waited.is_wiping && now_us - waited.wiped_at > REDRAW_US) return NULL;
    }
    admit_veiled_frame();
    return &shown.log;
}

int32_t gf_device_owners(uint16_t* runs) {
    Tables* live = tables;
    tables = &shown.tables;
    int32_t count = gf_host_owners(runs);
    tables = live;
    return count;
}

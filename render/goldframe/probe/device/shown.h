/* Keeps the last whole frame and its log, since a step may end while the next is half drawn.
 *
 * A firmware that calls gf_show() says which frames are whole. In any other, a frame is whole just
 * before the screen is cleared, once a controller has had all of it, and once it has stood still
 * for a moment. */

enum { STILL_US = 4 * MS, RESTLESS_US = 100 * MS, REDRAW_US = 250 * MS };

static struct {
    Tables tables;
    GfLog log;
    GfTrace trace;
    bool is_blank, is_announced, is_between_pages;
    uint32_t edits;           /* drawing_edits() as it was taken */
    int32_t sent;             /* frames, since time last passed */
    int32_t count, last_text; /* the serial of the last text that was drawn before it */
    int32_t sheer_fills[MAX_SHEER_FILLS], sheer_count;
} shown;

/* The screen at the last wait. */
static struct {
    uint32_t edits, looks;
    uint64_t hash, still_us, unkept_us;
    /* A wipe clears a picture before the firmware has waited at all with it on the screen. */
    bool has_wiped;
    int32_t wipes; /* in a row, each of which left the screen blank for the next wait */
    uint64_t wiped_at;
} waited;

static uint32_t drawing_edits(void) {
    return looks + (uint32_t)(note_serial + out.text_count + out.error_count);
}

static bool screen_is_blank(void) {
    return is_uniform((Rect){0, 0, GF_WIDTH, GF_HEIGHT}, colour_at(0));
}

#define KEEP(table, count) \
    __builtin_memcpy(shown.tables.table, tables->table, (size_t)(count) * sizeof *tables->table)

/* NULL is the screen as it was at the last look. */
static void keep_frame(const uint8_t* framebuffer) {
#ifdef GF_BRANCHES
    if(!shown.count || shown.edits != drawing_edits()) keep_branches();
#endif
    shown.log = *gf_host_judge(framebuffer, gf_language());
    shown.log.sites = KEEP(sites, out.site_count);
    shown.log.texts = KEEP(texts, out.text_count);
    shown.log.errors = KEEP(errors, out.error_count);
    shown.log.chars = KEEP(chars, out.char_count);
    shown.log.rows = KEEP(rows, sizeof tables->rows);
    shown.trace = trace;
    shown.trace.owners = KEEP(owners, PIXELS);
    if(GF_HAS_STRINGS) { /* for the fit search */
        shown.trace.texts = KEEP(traces, out.text_count);
        shown.trace.dots = KEEP(dots, dot_count);
        shown.trace.strokes = KEEP(strokes, PIXELS);
        shown.trace.layers = KEEP(layers, out.site_count);
    }
    shown.log.trace = &shown.trace;
    resume_drawing();
    for(int32_t i = 0; i < shown.sheer_count; i++)
        gf_host_see_through(shown.sheer_fills[i]);
    shown.count++;
    shown.last_text = note_serial;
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
    if(GF_CONTROLLER || shown.is_announced || screen_is_blank()) return;
    shown.sent++;
    waited.has_wiped = looks != waited.looks;
    if(shown.edits == drawing_edits()) return;
    bool was_looking = is_looking;
    is_looking = true;
    keep_frame(NULL);
    is_looking = was_looking;
}

static void before_taking_changes(void) {
    if(!shown.is_announced && is_about_to_be_blank()) before_clearing();
}

static void note_changes_since_last_wait(void) {
    uint64_t hash = hash_of_screen();
    if(hash != waited.hash || shown.sent) waited.still_us = 0;
    if(waited.has_wiped) waited.wiped_at = now_us;
    waited.wipes = screen_is_blank() ? least(waited.wipes + waited.has_wiped, 2) : 0;
    waited.has_wiped = false;
    waited.hash = hash;
    waited.looks = looks;
}

/* A driver that sends from the first byte on may wait between pages, and has finished at the last.
 * `place` counts the bytes that the panel shows. */
__attribute__((unused)) static void after_controller_data(int32_t place) {
    static int32_t next;
    next = place == 0 || place == next ? place + 1 : 0;
    shown.is_between_pages = next >= BUFFER_WIDTH && next < GF_BUFFER_BYTES;
    if(next < GF_BUFFER_BYTES || shown.is_announced || is_looking) return;
    look(__builtin_frame_address(0));
    shown.sent++;
    keep_frame(gf_host_watched());
}

/* The firmware leaves the screen alone for `span_us`, and is sure to for `rest_us` after that. */
static void settle_frame(uint64_t span_us, uint64_t rest_us) {
    if(shown.is_announced || is_looking) return;
    look(__builtin_frame_address(0));
    if(looks != waited.looks) note_changes_since_last_wait();
    waited.still_us += span_us;
    if(waited.wipes || shown.edits == drawing_edits()) return;
    waited.unkept_us += span_us;
    uint64_t still_us = waited.still_us + rest_us;
    bool is_whole = shown.is_between_pages
                        ? still_us >= RESTLESS_US
                        : still_us >= STILL_US || waited.unkept_us >= RESTLESS_US;
    if(is_whole) keep_frame(gf_host_watched());
}

void gf_device_see_through(const int32_t* fills, int32_t count) {
    shown.sheer_count = least(count, MAX_SHEER_FILLS);
    for(int32_t i = 0; i < shown.sheer_count; i++)
        gf_host_see_through(shown.sheer_fills[i] = fills[i]);
}

/* A page may show a frame that was drawn before the host said which fills to see through. */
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
        if(!shown.count || waited.edits != drawing_edits()) keep_frame(gf_host_watched());
        waited.edits = drawing_edits();
        /* One that draws and wipes again and again must be sending what it draws. */
        if(waited.wipes == 1 || (waited.wipes && now_us - waited.wiped_at > REDRAW_US))
            return NULL;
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

/* Keeps the screen from what a ready hook says of its display, whole or a band at a time. */

enum { PANEL_BYTES = (GF_WIDTH + 7) * (GF_HEIGHT + 7) / 8 };

static GfBuffer followed;
static uint8_t followed_bytes[PANEL_BYTES]; /* as they were at the last look */
static bool is_held;     /* the buffer was cleared, and the screen still shows what was sent */
static bool is_unsent;   /* something was drawn since */
static bool is_outdated; /* the screen may differ from followed_bytes */
static bool has_painted_over; /* what the followed buffer had put there */
static GfCallers clearer;

static void fill_screen(Rect rect, bool is_ink) {
    rect = overlap_of(rect, WHOLE_SCREEN);
    for(int y = rect.y; y < rect.y + rect.h; y++)
        for(int x = rect.x; x < rect.x + rect.w; x++)
            expect_pixel(x, y, is_ink);
}

static void wipe(Rect area, const GfCallers* callers) {
    close_lettering();
    forget_texts_in(area);
    fill_screen(area, false);
    if(dirty.w) take_changes(site_of(callers));
}

static bool is_banded(void) {
    return followed.bytes && followed.rows < screen.height;
}

static void aim_at_followed(void) {
    Rect band = {0, followed.top, screen.width, followed.rows};
    drawn_part = is_banded() ? overlap_of(panel_to_frame(band), WHOLE_SCREEN) : WHOLE_SCREEN;
}

static void release_hold(void) {
    if(!is_held) return;
    is_held = false;
    is_outdated = true;
    wipe(drawn_part, &clearer);
}

static void begin_drawing(void) {
    release_hold();
    is_unsent = true;
}

static void show_byte(int32_t line, int32_t column, uint8_t byte, uint8_t changed) {
    for(int bit = 0; bit < 8; bit++) {
        int x = followed.is_in_pages ? column : 8 * column + 7 - bit;
        int y = followed.is_in_pages ? 8 * line + bit : line;
        if(changed >> bit & 1 && y < followed.rows)
            fill_screen(
                panel_to_frame((Rect){x, followed.top + y, 1, 1}),
                (byte >> bit & 1) != followed.is_negative);
    }
}

/* Returns whether it differs from followed_bytes, which is brought up to date if `takes`. */
static bool read_followed(bool takes, bool shows) {
    int32_t count = followed.is_in_pages ? (followed.rows + 7) / 8 : followed.rows;
    int32_t width = followed.is_in_pages ? screen.width : (screen.width + 7) / 8;
    bool has_changed = false;
    for(int32_t line = 0; followed.bytes && line < count; line++) {
        const uint8_t* now = followed.bytes + line * followed.stride;
        uint8_t *before = followed_bytes + line * width, differs = 0;
        for(int32_t i = 0; i < width; i++) /* with no branch, so that it takes many at a time */
            differs |= now[i] ^ before[i];
        has_changed |= differs != 0;
        for(int32_t i = 0; takes && (differs || is_outdated) && i < width; i++) {
            uint8_t changed = is_outdated ? 0xFF : now[i] ^ before[i];
            if(shows && changed) show_byte(line, i, now[i], changed);
            before[i] = now[i];
        }
    }
    return has_changed;
}

static bool refresh_panel(void) {
    if(is_held && read_followed(false, false)) begin_drawing();
    if(!is_held) is_unsent |= read_followed(true, true);
    is_outdated &= is_held;
    return screen.id != NULL;
}

static void hold(void) {
    is_held = true;
    clearer = gf_hook_callers();
    read_followed(true, false);
}

static bool begins_picture(void) {
    return is_held ? !followed.top : !dirty.w && is_uniform(WHOLE_SCREEN, colour_at(0));
}

bool gf_display_use(const GfDisplay* display) {
    in_use = *display;
    if(!can_be_screen(display)) {
        if(!misfit.id || !display->is_canvas) misfit = *display;
        if(is_on_screen())
            screen = (GfDisplay){0}, has_been_upright = false, followed.bytes = NULL;
        return false;
    }
    if(!screen.id || (screen.is_canvas && !display->is_canvas)) {
        close_lettering();
        for(Note* note = tables->notes; note < tables->notes + note_count; note++)
            if(note->ink.id && !note->ink.is_cleared) note->ink.traits |= GF_ELSEWHERE;
        followed.bytes = NULL;
        choose_screen(display);
        aim_at_followed();
        hold();
    }
    if(is_on_screen() && would_turn_frame() && begins_picture()) {
        screen = in_use;
        has_been_upright = true;
        aim_at_followed();
    }
    return is_on_screen();
}

static const char MOVED_PAGE[] = "shows a page where it was drawn, though it was not sent there";

/* A band's memory says nothing of its new rows until the app has drawn them. */
void gf_display_follow(const GfBuffer* buffer) {
    if(buffer->bytes == followed.bytes && buffer->top == followed.top) return;
    if(is_banded() && is_unsent) gf_display_doubt(MOVED_PAGE, true);
    close_lettering();
    followed = *buffer;
    followed.rows = least(followed.rows, screen.height - followed.top);
    aim_at_followed();
    is_outdated = true;
    if(is_banded())
        hold();
    else if(followed.bytes)
        release_hold();
}

void gf_display_paint(GfRect rect, bool is_ink) {
    release_hold();
    if(is_outdated) refresh_panel();
    is_unsent |= !followed.bytes;
    has_painted_over |= followed.bytes != NULL;
    fill_screen(app_to_frame(rect_of(rect)), is_ink);
}

void gf_display_cleared(void) {
    close_lettering();
    hold();
    if(is_unsent) release_hold();
}

void gf_display_sent(void) {
    release_hold();
    if(!followed.top) gf_display_doubt(MOVED_PAGE, false);
    is_outdated |= has_painted_over;
    is_unsent = has_painted_over = false;
}

#ifdef GOLDFRAME_DEVICE
static bool shows_only_whole_pictures;

void gf_display_finished(void) {
    shows_only_whole_pictures = true;
    gf_show();
}

void gf_display_changed(void) {
    if(shows_only_whole_pictures && !is_unsent) gf_show();
}
#else
void gf_display_finished(void) {
}
void gf_display_changed(void) {
}
#endif

void gf_display_forget(void) {
    hold();
    release_hold();
    for(Note* note = tables->notes; note < tables->notes + note_count; note++)
        note->ink.is_cleared = note->ink.id != 0;
    layer = 0;
}

__attribute__((weak)) void gf_ready_draw(bool is_frame_from_driver);

static void finish_panel(void) {
    if(gf_ready_draw && !is_looking) gf_ready_draw(GF_HAS_BUFFER || GF_CONTROLLER);
}

static void judge_panel(void) {
    static const char ONE_PAGE[] =
        "has a page that was drawn and never sent, so it may lack the others; in page mode, a"
        " scene must call the whole loop over the pages";
    lettering.is_enclosed = false;
    close_lettering();
    judge_size();
    gf_screen_doubt(ONE_PAGE, is_banded() && is_unsent);
}

/* Keeps the screen from what a ready hook says of its display, whole or a band at a time. */

static bool is_held;   /* the buffer was cleared, and the screen still shows what was sent */
static bool is_unsent; /* something was drawn since */
static bool has_painted_over; /* what the followed buffer had put there */
static GfCallers clearer;

static void wipe(Rect area, const GfCallers* callers) {
    close_lettering();
    forget_texts_in(area);
    fill_screen(area, 0);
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
    if(is_on_screen()) screen.has_colours = display->has_colours;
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

void gf_display_paint(GfRect rect, uint32_t colour) {
    release_hold();
    if(is_outdated) refresh_panel();
    is_unsent |= !followed.bytes;
    has_painted_over |= followed.bytes != NULL;
    fill_screen(app_to_frame(rect_of(rect)), colour_of_paint(colour));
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
    judge_colours();
    gf_screen_doubt(ONE_PAGE, is_banded() && is_unsent);
}

/* Whole-screen fills. As a rule one clears the screen, and the log starts anew, since an app may
 * draw thousands of frames in a scene. But it may as well invert or dim the screen, which only the
 * finished frame can tell. So the texts before it are kept as ghosts, and the judge looks for
 * them. */

static int32_t fill_count, sheer_fills[MAX_SHEER_FILLS], sheer_count;
static int32_t ghost_count, ghost_dots, last_fill, last_fill_site;
static bool has_unjudged_text;
static int32_t dimmed_texts; /* the first so many of the log lie under a pattern */

void gf_host_see_through(int32_t fill) {
    if(sheer_count < MAX_SHEER_FILLS) sheer_fills[sheer_count++] = fill;
}

static bool see_through(int32_t fill) {
    for(int32_t i = 0; i < sheer_count; i++) {
        if(sheer_fills[i] == -fill) dimmed_texts = out.text_count;
        if(sheer_fills[i] == -fill || sheer_fills[i] == fill) return true;
    }
    return false;
}

/* Its dots move to the front of the table, without those that were painted over. */
static void add_ghost_of(int32_t index) {
    const GfTextTrace* text = &tables->traces[index];
    Ghost ghost = {round_ink(&tables->texts[index]), ghost_dots, 0};
    for(int32_t i = text->first_dot; i < text->end_dot && ghost_dots < PIXELS; i++) {
        GfDot dot = tables->dots[i];
        if(tables->strokes[dot.y * GF_WIDTH + dot.x] == text->stroke)
            tables->dots[ghost_dots++] = dot;
    }
    ghost.end_dot = ghost_dots;
    if(ghost.end_dot > ghost.first_dot) tables->ghosts[ghost_count++] = ghost;
}

/* A fill that follows another leaves the ghosts as they are. */
static void keep_ghosts(void) {
    if(!has_unjudged_text || only_measuring) return;
    ghost_count = ghost_dots = 0;
    for(int32_t i = 0; i < out.text_count && ghost_count < MAX_GHOSTS; i++)
        add_ghost_of(i);
    for(int32_t i = 0; i < note_count && ghost_count < MAX_GHOSTS; i++) {
        const Note* note = &tables->notes[i];
        if(!note->replaced && !note->erased && !note->ink.is_cleared)
            tables->ghosts[ghost_count++] = (Ghost){note->place, 0, 0};
    }
}

static Sighting sight_note(const Ghost* ghost) {
    for(int32_t i = 0; i < note_count; i++)
        if(covers(tables->notes[i].place, ghost->place)) return GHOST_GONE;
    Rect seen = part_on_screen(ghost->place.x, ghost->place.y, ghost->place.w, ghost->place.h);
    return seen.w > 0 && seen.h > 0 && !is_blank(seen) ? GHOST_UNCLEAR : GHOST_GONE;
}

/* The shape of one text is proof. Texts without ink are believed only if none is gone. */
static void look_for_ghosts(void) {
    int32_t unclear = 0, unclear_notes = 0;
    bool shows = false, dimmed = false;
    for(int32_t i = 0; i < ghost_count; i++) {
        const Ghost* ghost = &tables->ghosts[i];
        Sighting sighting = ghost->end_dot ? sight_ink(ghost) : sight_note(ghost);
        shows |= sighting == GHOST_SHOWS;
        dimmed |= sighting == GHOST_DIMMED;
        unclear += sighting == GHOST_UNCLEAR;
        unclear_notes += sighting == GHOST_UNCLEAR && !ghost->end_dot;
    }
    shows |= ghost_count && unclear_notes == ghost_count;
    if((shows || dimmed) && sheer_count < MAX_SHEER_FILLS)
        out.sheer_fill = dimmed ? -last_fill : last_fill;
    else if(shows || dimmed || (unclear && !has_unjudged_text))
        add_error((GfError){.kind = GF_ERROR_VEILED, .text = GF_NONE, .site = last_fill_site});
}

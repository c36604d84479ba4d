/* Enters each hooked text in the log, with what its ink shows to be wrong. */

/* What the hook's own measure missed: the detail of an overflow, or 0. The ink may end a whole
 * character early, as the library clips it. Or it may run on to the edge, as when a width wraps
 * round at 256. */
static int32_t find_mismeasure(const Note* note) {
    const Ink* ink = &note->ink;
    Rect place = note->place, box = note->box;
    if(ink->traits || !has_ink(note)) return 0;
    if(ink->stray_end && ink->stray_end + place.h > box.x + box.w) return place.x - ink->stray_end;
    int32_t drawn = ink->bounds.x + ink->bounds.w - place.x, rest = place.w - drawn;
    if(!ink->characters || rest <= SLACK || rest * ink->characters <= place.w) return 0;
    Rect blank = part_on_screen(place.x + drawn, place.y, rest, place.h);
    return !note->missing_count && has_left_blank(note, blank) ? drawn : 0;
}

/* The text's place, without what may scroll out of its box. A guess is told of, as a doubt. */
static Rect place_to_fit(const Note* note, int32_t doubts[2]) {
    Rect place = note->place, box = note->box;
    int32_t traits = note->ink.traits;
    if(!fits_across(place, box)) place.w -= note->ink.padding;
    if(!fits_across(place, box) && traits & (GF_SCROLLS_X | SEEMS_TO_SCROLL_X)) {
        if(!(traits & GF_SCROLLS_X)) doubts[0] = GF_DOUBT_MARQUEE;
        place = cut_across(place, box);
    }
    if(!fits_down(place, box) &&
       (traits & (GF_SCROLLS_Y | GF_MAY_SCROLL_Y) || is_row_of_list(note))) {
        if(!(traits & GF_SCROLLS_Y)) doubts[1] = GF_DOUBT_PART_LINE;
        place = cut_down(place, box);
    }
    return place;
}

/* Returns its place in the log, or GF_NONE if it is gone and has no fault. */
static int32_t log_inked_note(Note* note, const Note* fitted) {
    if(is_gone(note))
        return was_covered(note) && is_faulty(fitted) ? enter_note(fitted, false) : GF_NONE;
    Damage damage = find_damage(note);
    bool is_damaged = damage.first != GF_NONE;
    bool is_flipped = is_inverted(note, &damage);
    bool shown = is_flipped || damage.kept_outside >= (is_damaged ? GLYPH_DOTS : 1);
    GfError error = NO_COLLISION;
    if(is_damaged && !is_flipped && !is_under_border(note, &damage))
        error = judge_damage(note, &damage);
    else if(shown)
        error = judge_crossings(note, damage.bounds);
    if(!shown && !is_faulty(fitted) && error.kind == GF_NONE) return GF_NONE;
    int32_t index = enter_note(fitted, shown);
    if(index == GF_NONE) return index;
    error.text = index;
    if(error.kind != GF_NONE) add_error(error);
    int32_t detail = contains(note->box, note->place) && shown ? find_mismeasure(note) : 0;
    if(detail) add_text_error(GF_ERROR_OVERFLOW, index, detail);
    return index;
}

/* Its hook knows that it was drawn, though none of it shows here. */
static int32_t log_inkless_note(const Note* note, int32_t* doubt) {
    if(note->ink.is_cleared) return GF_NONE;
    if(note->ink.is_unseen) *doubt = kind_of_unseen(note);
    if(note->ink.traits & GF_ELSEWHERE) *doubt = GF_DOUBT_ELSEWHERE;
    return enter_note(note, true);
}

static void log_hooked_note(Note* note, bool frame_is_watched) {
    int32_t doubts[3] = {0, 0, 0}, index;
    Note fitted = *note;
    fitted.place = place_to_fit(note, doubts);
    bool is_given = note->ink.traits & HAS_GIVEN_INK;
    if(is_given && !same(fitted.place, note->place))
        note->ink.traits |= GF_STANDS_OUT; /* it scrolls under the frame of its view */
    if(is_given && (!has_ink(note) || note->ink.traits & GF_ELSEWHERE)) {
        index = log_inkless_note(&fitted, &doubts[2]);
    } else if((frame_is_watched || is_given) && has_ink(note)) {
        index = log_inked_note(note, &fitted);
    } else {
        if(frame_is_watched && note->ink.is_cleared) return;
        index = log_note(&fitted);
        bool is_in_view =
            meets(note->place, note->box) && !note->replaced && !note->ink.is_cleared;
        if(is_watching && !only_measuring && is_in_view)
            doubts[2] = frame_is_watched ? kind_of_unseen(note) : GF_DOUBT_NO_INK;
        if(index == GF_NONE && doubts[2]) index = enter_note(&fitted, false);
    }
    for(int32_t i = 0; i < 3 && index != GF_NONE; i++)
        if(doubts[i]) add_text_error(doubts[i], index, 0);
}

static void log_notes(void) {
    bool frame_is_watched = !only_measuring && frame_is_screen();
    for(Note* note = tables->notes; note < tables->notes + note_count; note++)
        note->ink.met = 0;
    for(Note* note = tables->notes; note < tables->notes + note_count; note++)
        if(note->ink.id)
            log_hooked_note(note, frame_is_watched);
        else
            log_note(note);
}

/* The one-line probe.
 *
 * Such an app need not say when it clears the screen, so notes outlive their frames. One counts as
 * gone once a later one replaces it, or the frame is blank in its place. If it fitted it is then
 * forgotten; if not it is still reported, since the app did draw it so. */

static bool is_faulty(const Note* note) {
    const Phrase* phrase = &note->origin.phrase;
    Rect box = note->box;
    if(note->missing_count || note->origin.bad_byte) return true;
    if(phrase->bytes_needed || phrase->undeclared_value != GF_NONE) return true;
    return !on_screen(box.x, box.y, box.w, box.h) || !contains(box, note->place);
}

/* With the table full, a faulty note gives way only if all are faulty: the run fails anyway. */
static Note* least_needed_note(void) {
    for(Note* note = tables->notes; note < tables->notes + MAX_NOTES; note++)
        if(note->ink.is_cleared) return note;
    Note* choice = &tables->notes[MAX_NOTES - 1];
    for(Note* note = tables->notes; note < tables->notes + MAX_NOTES; note++) {
        if(is_faulty(note)) continue;
        if(note->replaced) return note;
        choice = note;
    }
    return choice;
}

static Note* free_note(void) {
    Note* note = note_count < MAX_NOTES ? &tables->notes[note_count++] : least_needed_note();
    note->ink = (Ink){0};
    return note;
}

/* A long string is cut between two characters, and ends in an ellipsis. */
static void copy_string(char* to, const char* from) {
    int32_t length = 0;
    for(; from[length] && length < NOTE_BYTES - 4; length++)
        to[length] = from[length];
    to[length] = 0;
    if(!from[length]) return;
    while(length && (from[length] & 0xC0) == 0x80)
        length--;
    for(int32_t i = 0; i < 4; i++)
        to[length + i] = "..."[i];
}

/* Keeps sums of coordinates from overflowing. */
static Rect within_reach(int x, int y, int w, int h) {
    enum { REACH = 1 << 24 };
    int left = clamp((int64_t)x + REACH, 2 * REACH), top = clamp((int64_t)y + REACH, 2 * REACH);
    return (Rect){left - REACH, top - REACH, clamp(w, REACH), clamp(h, REACH)};
}

/* Where the app does not report clearing the screen, a text in line with an earlier one is taken
 * for its next value, and one with the same words for itself on the move. Elsewhere only a shadow
 * is sure not to collide, and the finished frame has to tell about the rest. */
static bool replaces(Rect place, uint32_t hash, const Note* earlier) {
    Rect old = earlier->place, near = {old.x - SLACK, old.y - SLACK, 2 * SLACK, 2 * SLACK};
    bool is_same = hash == earlier->origin.hash;
    if(earlier->erased || earlier->layer < layer) return true;
    if(last_fill_stroke) return is_same && contains(near, (Rect){place.x, place.y, 0, 0});
    return is_same || is_in_line(place, old);
}

/* An app may look up a text's glyphs to measure it, before it reports that text. */
static void
pass_on_missing(Note* earlier, int32_t passed[MAX_NOTE_MISSING + 1], const char* text) {
    int32_t kept = 0;
    for(int32_t i = 0; i < earlier->missing_count; i++) {
        int32_t code = earlier->missing[i];
        if(has_character(text, code) && !has_character(earlier->string, code))
            *passed++ = code;
        else
            earlier->missing[kept++] = code;
    }
    earlier->missing_count = kept;
    *passed = 0;
}

/* Without a `slot` it takes that of the same text in the same place, or else a free one. */
static void add_note(const char* text, Rect place, Rect box, int32_t kind, Note* slot) {
    int32_t missing[MAX_NOTE_MISSING + 1];
    missing[0] = 0;
    if(last_note && text) pass_on_missing(last_note, missing, text);
    last_note = NULL;
    if(!text || !*text) return;
    Origin origin = trace_string(text);
    check_encoding(&origin, text, origin.phrase.text != NULL);
#if GF_COLOUR
    bool is_eraser = may_erase(place, origin.hash);
#endif
    for(Note* note = tables->notes; note < tables->notes + note_count; note++) {
        if(note == slot) continue;
        if(!slot && note->origin.hash == origin.hash && note->site == current_site &&
           same(note->place, place) && same(note->box, box))
            last_note = note;
        else if(covers(place, note->place))
            *(replaces(place, origin.hash, note) ? &note->replaced : &note->overlapped) = true;
    }
    Note* note = last_note = slot ? slot : last_note ? last_note : free_note();
    note->place = place;
    note->box = box;
    note->kind = kind;
    note->site = current_site;
    note->serial = ++note_serial;
    note->layer = layer;
    note->missing_count = 0;
    note->replaced = note->overlapped = note->erased = false;
    note->padded = text[0] == ' ' || text[length_of(text) - 1] == ' ';
#if GF_COLOUR
    note->is_eraser = is_eraser;
    note->drawn_at = looks;
#endif
    note->origin = origin;
    note->filled = (Rect){0, 0, 0, 0};
    copy_string(note->string, text);
    for(const int32_t* code = missing; *code; code++)
        gf_probe_missing((unsigned)*code);
    has_unjudged_text = true;
}

/* A text that begins off screen has as much room as it keeps. */
static Rect box_to_edge(Rect place) {
    Rect box = {clamp(place.x, GF_WIDTH), clamp(place.y, GF_HEIGHT), 0, 0};
    box.w = place.x < 0 ? clamp(place.x + place.w, GF_WIDTH) : GF_WIDTH - box.x;
    box.h = place.y < 0 ? clamp(place.y + place.h, GF_HEIGHT) : GF_HEIGHT - box.y;
    return box;
}

#if GF_WATCH && GF_COLOUR
static void look_round_text(const void* own_frame);
#else
#define look_round_text(own_frame) ((void)0)
#endif

void gf_probe_text(const char* text, int x, int y, int w, int h) {
    look_round_text(__builtin_frame_address(0));
    Rect place = within_reach(x, y, w, h);
    add_note(text, place, box_to_edge(place), GF_KIND_TO_EDGE, NULL);
}

void gf_probe_text_in(
    const char* text, int x, int y, int w, int h, int box_x, int box_y, int box_w, int box_h) {
    look_round_text(__builtin_frame_address(0));
    Rect box = within_reach(box_x, box_y, box_w, box_h);
    add_note(text, within_reach(x, y, w, h), box, GF_KIND_NOTED, NULL);
}

static bool lies_over(const Note* note, const Note* earlier) {
    return note->serial > earlier->serial && !note->replaced &&
           covers(note->place, earlier->place);
}

static const Note* note_over(const Note* earlier) {
    for(const Note* note = tables->notes; note < tables->notes + note_count; note++)
        if(lies_over(note, earlier) && !is_blank(note->place)) return note;
    return NULL;
}

/* Of the note's place, without what later notes and fills have taken: the blank pixels, and those
 * of ink. */
static void count_pixels_left(const Note* earlier, int32_t left[2]) {
    Rect later[MAX_NOTES + 1], place = earlier->place;
    int32_t count = 0;
    later[count++] = earlier->filled;
    for(const Note* note = tables->notes; note < tables->notes + note_count; note++)
        if(note->serial > earlier->serial && !note->replaced) later[count++] = note->place;
    Rect seen = part_on_screen(place.x, place.y, place.w, place.h);
    for(int y = seen.y; y < seen.y + seen.h && !(left[0] && left[1]); y++)
        for(int x = seen.x; x < seen.x + seen.w; x++) {
            int32_t i = 0;
            while(i < count && !contains(later[i], (Rect){x, y, 1, 1}))
                i++;
            left[stands_out(seen, x, y)] += i == count;
        }
}

/* GF_NONE if the earlier note seems gone. Only an app that reports clearing the screen tells two
 * texts of one frame from those of two. Spaces may be room that was left for the other text, and a
 * fill between them may be a popup. */
static int32_t kind_of_overlap(const Note* earlier, const Note* later) {
    int32_t left[2] = {0, 0};
    count_pixels_left(earlier, left);
    bool is_sure = last_fill_stroke && !earlier->padded && !later->padded && !earlier->filled.w;
    if(left[0] && left[1]) return is_sure ? GF_ERROR_OVERLAPPED : GF_ERROR_MAYBE_OVERLAPPED;
    bool is_too_little_to_tell = 2 * earlier->place.h >= left[0] + left[1];
    if(!is_sure || !is_too_little_to_tell) return GF_NONE;
    if(!is_in_line(later->place, earlier->place)) return GF_ERROR_OVERLAPPED;
    return earlier->site == later->site ? GF_NONE : GF_ERROR_MAYBE_OVERLAPPED;
}

static void add_overlap(int32_t kind, int32_t index, const Note* earlier, const Note* later) {
    int x = -least(-earlier->place.x, -later->place.x);
    int y = -least(-earlier->place.y, -later->place.y);
    add_error((GfError){kind, index, later->site, 0, x, y, 1, 1, add_chars(later->string)});
}

/* Returns its place in the log. */
static int32_t enter_note(const Note* note, bool shown) {
    Rect place = note->place, box = note->box;
    if(out.text_count == MAX_TEXTS) {
        full = true;
        return GF_NONE;
    }
    int32_t index = out.text_count++;
    tables->texts[index] = (GfText){
        .key = GF_NONE,
        .kind = note->kind,
        .x = box.x,
        .y = box.y,
        .w = box.w,
        .h = box.h,
        .need_w = place.w,
        .need_h = place.h,
        .lines = 1,
        .site = note->site,
        .language = GF_NONE,
        .chars = add_chars(note->string),
        .first_shown = FAR,
        .last_shown = GF_NONE,
        .ink = shown,
        .ink_left = place.x - box.x,
        .ink_top = place.y - box.y,
        .ink_right = place.x - box.x + place.w,
        .ink_bottom = place.y - box.y + place.h,
    };
    tables->traces[index] = (GfTextTrace){0};
    identify_text(index, &note->origin);
    if(overflows(&tables->texts[index], 0)) add_text_error(GF_ERROR_OVERFLOW, index, 0);
    for(int32_t i = 0; i < note->missing_count; i++) {
        int32_t code = note->missing[i];
        bool is_split = note->ink.traits & HAS_GIVEN_INK && code < 0;
        add_error((GfError){
            GF_ERROR_MISSING, index, note->site, is_split ? -code : code, .x = is_split});
    }
    if(!on_screen(box.x, box.y, box.w, box.h) && !(note->ink.traits & HAS_GIVEN_INK))
        add_error(
            (GfError){GF_ERROR_OFFSCREEN, index, note->site, 0, box.x, box.y, box.w, box.h, 0});
    return index;
}

/* GF_NONE if it is gone and has no fault. */
static int32_t log_note(const Note* note) {
    bool shown = !note->replaced && !is_blank(note->place);
    const Note* later = shown && note->overlapped ? note_over(note) : NULL;
    int32_t overlap = later ? kind_of_overlap(note, later) : GF_NONE;
    shown &= !note->overlapped || overlap == GF_ERROR_OVERLAPPED;
    int32_t blank = kind_of_blank(note);
    if(!shown && !is_faulty(note) && overlap == GF_NONE && !blank) return GF_NONE;
    int32_t index = enter_note(note, shown);
    if(index != GF_NONE && blank) add_text_error(blank, index, 0);
    if(index != GF_NONE && overlap != GF_NONE) add_overlap(overlap, index, note, later);
    return index;
}

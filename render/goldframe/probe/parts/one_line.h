/* The one-line probe.
 *
 * Such an app need not say when it clears the screen, so notes outlive their frames. One counts as
 * gone once a later one covers it, or the frame is blank in its place. If it fitted it is then
 * forgotten; if not it is still reported, since the app did draw it so. */

static int32_t least(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static bool same(Rect a, Rect b) {
    return a.x == b.x && a.y == b.y && a.w == b.w && a.h == b.h;
}

/* Lines that are set tight share a row or two, and do not cover each other. */
static bool covers(Rect a, Rect b) {
    int32_t across = least(least(a.w, b.w), least(a.x + a.w - b.x, b.x + b.w - a.x));
    int32_t down = least(least(a.h, b.h), least(a.y + a.h - b.y, b.y + b.h - a.y));
    return across > 0 && 2 * down > least(a.h, b.h);
}

static bool is_faulty(const Note* note) {
    Rect place = note->place, box = note->box;
    if(note->missing != GF_NONE || !on_screen(box.x, box.y, box.w, box.h)) return true;
    if(note->phrase.bytes_needed || note->phrase.undeclared_value != GF_NONE) return true;
    return place.x < box.x || place.y < box.y || place.x + place.w > box.x + box.w ||
           place.y + place.h > box.y + box.h;
}

/* With the table full, a faulty note gives way only if all are faulty: the run fails anyway. */
static Note* free_note(void) {
    if(note_count < MAX_NOTES) return &tables->notes[note_count++];
    Note* choice = &tables->notes[MAX_NOTES - 1];
    for(Note* note = tables->notes; note < tables->notes + MAX_NOTES; note++) {
        if(is_faulty(note)) continue;
        if(note->covered) return note;
        choice = note;
    }
    return choice;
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

static void add_note(const char* text, Rect place, Rect box, int32_t kind) {
    last_note = NULL;
    if(!text || !*text) return;
    uint32_t hash = hash_text(text);
    for(Note* note = tables->notes; note < tables->notes + note_count; note++) {
        if(note->hash == hash && note->site == current_site && same(note->place, place) &&
           same(note->box, box))
            last_note = note;
        else if(covers(place, note->place))
            note->covered = true;
    }
    if(!last_note) last_note = free_note();
    const Phrase* phrase = find_phrase(text);
    *last_note = (Note){place, box, kind, current_site, GF_NONE, hash, false, {0}, {0}};
    last_note->phrase = phrase ? *phrase : (Phrase){.undeclared_value = GF_NONE};
    copy_string(last_note->string, text);
}

/* A text that begins off screen has as much room as it keeps. */
void gf_probe_text(const char* text, int x, int y, int w, int h) {
    Rect place = within_reach(x, y, w, h), box = {clamp(x, GF_WIDTH), clamp(y, GF_HEIGHT), 0, 0};
    box.w = x < 0 ? clamp(place.x + place.w, GF_WIDTH) : GF_WIDTH - box.x;
    box.h = y < 0 ? clamp(place.y + place.h, GF_HEIGHT) : GF_HEIGHT - box.y;
    add_note(text, place, box, GF_KIND_TO_EDGE);
}

void gf_probe_text_in(
    const char* text, int x, int y, int w, int h, int box_x, int box_y, int box_w, int box_h) {
    Rect box = within_reach(box_x, box_y, box_w, box_h);
    add_note(text, within_reach(x, y, w, h), box, GF_KIND_NOTED);
}

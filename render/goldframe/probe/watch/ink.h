/* Works out a hooked text's ink from what its call changed, and follows it until it is cleared. */

enum { SLACK = 2 }; /* how far a glyph may stick out of the place that its hook gives */

static uint32_t ink_count;

static bool has_ink(const Note* note) {
    return note->ink.bounds.w > 0;
}

static bool meets(Rect a, Rect b) {
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

static Rect grown_on_screen(Rect rect, int margin) {
    return part_on_screen(
        rect.x - margin, rect.y - margin, rect.w + 2 * margin, rect.h + 2 * margin);
}

/* An id tells its note's slot, and is never used twice, so `holders` need not be tidied. */
static void forget_pixels(Note* note) {
    note->ink.id = ++ink_count * MAX_NOTES + (uint32_t)(note - tables->notes);
    note->ink.bounds = (Rect){0, 0, 0, 0};
    note->ink.stray_end = 0;
    note->ink.is_cleared = false;
}

static Note* holder_of(int32_t pixel) {
    int32_t slot = (int32_t)(holders[pixel] % MAX_NOTES);
    Note* note = &tables->notes[slot];
    return holders[pixel] && slot < note_count && note->ink.id == holders[pixel] ? note : NULL;
}

/* A text with no ink on the screen has nothing to lose, so it goes when the screen is blank. */
static void note_cleared_texts(Rect changed) {
    bool has_cleared = false;
    for(Note* note = tables->notes; note < tables->notes + note_count; note++) {
        Ink* ink = &note->ink;
        if(!has_ink(note) || ink->is_cleared || !meets(ink->bounds, changed)) continue;
        ink->is_cleared = is_uniform(ink->bounds, !ink->colour) ||
                          (ink->has_gaps && is_uniform(ink->bounds, ink->colour));
        has_cleared |= ink->is_cleared;
        ink->cleared_at = looks;
    }
    if(!has_cleared || !is_uniform((Rect){0, 0, GF_WIDTH, GF_HEIGHT}, colour_at(0))) return;
    for(Note* note = tables->notes; note < tables->notes + note_count; note++)
        note->ink.is_cleared = note->ink.id && !(note->ink.traits & GF_ELSEWHERE);
}

/* Of a text's place, by their colours. */
typedef struct {
    int32_t all[2], changed[2];
    bool has_blank_column; /* one that did not change, between two that did */
    bool erased_a_text, erased_itself;
} Census;

static Census take_census(const Note* note, uint32_t since) {
    Census census = {0};
    Rect place = grown_on_screen(note->place, 0);
    for(int x = place.x, last_changed = GF_NONE; x < place.x + place.w; x++)
        for(int32_t y = place.y, i = y * GF_WIDTH + x; y < place.y + place.h; y++, i += GF_WIDTH) {
            census.all[colour_at(i)]++;
            if(changed_at[i] <= since) continue;
            census.changed[colour_at(i)]++;
            census.has_blank_column |= last_changed != GF_NONE && last_changed < x - 1;
            last_changed = x;
            const Note* holder = holder_of(i);
            if(!holder || holder->ink.colour == colour_at(i)) continue;
            census.erased_a_text |= !holder->ink.is_cleared || holder->ink.cleared_at > since;
            census.erased_itself |= holder == note;
        }
    return census;
}

/* As a rule a text has less ink than background. Bold letters, and letters that run into a filled
 * box, are known by the gaps between them, which a background has not. */
static bool colour_of_ink(const Census* census) {
    bool rarer = census->all[1] <= census->all[0];
    bool is_transparent = !census->changed[rarer] && census->has_blank_column;
    return is_transparent && !census->erased_a_text ? !rarer : rarer;
}

static void hold_pixel(Note* note, int x, int y) {
    holders[y * GF_WIDTH + x] = note->ink.id;
    pixels[y * GF_WIDTH + x] &= (uint8_t)~LOST;
    note->ink.bounds = joined(note->ink.bounds, (Rect){x, y, 1, 1});
}

/* The same words in the same place are the same text, whichever line draws them again. */
static void take_over_twins(Note* note) {
    for(Note* twin = tables->notes; twin < tables->notes + note_count; twin++) {
        if(twin == note || !twin->ink.id || twin->ink.is_cleared) continue;
        if(twin->origin.hash != note->origin.hash || !same(twin->place, note->place)) continue;
        Rect bounds = twin->ink.bounds;
        if(!has_ink(note)) note->ink.colour = twin->ink.colour;
        for(int y = bounds.y; y < bounds.y + bounds.h; y++)
            for(int32_t x = bounds.x, i = y * GF_WIDTH + x; x < bounds.x + bounds.w; x++, i++)
                if(holders[i] == twin->ink.id && colour_at(i) == note->ink.colour)
                    hold_pixel(note, x, y);
        forget_pixels(twin);
        twin->ink.is_cleared = true;
    }
}

/* A text that paints its background has all the ink of its place, changed or not. */
static void hold_changed_pixels(Note* note, uint32_t since, bool is_opaque) {
    Rect near = grown_on_screen(note->place, SLACK);
    for(int y = near.y; y < near.y + near.h; y++)
        for(int32_t x = near.x, i = y * GF_WIDTH + x; x < near.x + near.w; x++, i++) {
            bool is_inside = contains(note->place, (Rect){x, y, 1, 1});
            bool is_own = is_opaque ? is_inside : changed_at[i] > since;
            if(is_own && colour_at(i) == note->ink.colour) hold_pixel(note, x, y);
        }
}

/* Where the ink that the call left in the text's rows ends, unless it drew above or below too. */
static void find_stray_ink(Note* note, uint32_t since, Rect changed) {
    Rect near = grown_on_screen(note->place, SLACK);
    if(changed.y < near.y || changed.y + changed.h > near.y + near.h) return;
    for(int y = changed.y; y < changed.y + changed.h; y++)
        for(int32_t x = near.x + near.w, i = y * GF_WIDTH + x; x < changed.x + changed.w; x++, i++)
            if(changed_at[i] > since && colour_at(i) == note->ink.colour)
                note->ink.stray_end = -least(-note->ink.stray_end, -x - 1);
}

/* `changed` is round all that the call changed, which was after the look `since`. Some apps erase
 * a text by drawing it again in the colour of its background. */
static void take_ink(Note* note, uint32_t since, Rect changed, bool is_alone) {
    Census census = take_census(note, since);
    Ink* ink = &note->ink;
    bool has_changed = census.changed[0] || census.changed[1];
    bool was_mistaken = ink->since && has_changed && ink->colour != colour_of_ink(&census);
    if(census.erased_itself || ink->is_cleared || was_mistaken) forget_pixels(note);
    if(census.erased_a_text && !(census.all[0] && census.all[1])) {
        ink->is_cleared = true;
        return;
    }
    if(has_changed) {
        if(!has_ink(note)) ink->colour = colour_of_ink(&census);
        hold_changed_pixels(note, since, census.changed[!ink->colour]);
        if(is_alone) find_stray_ink(note, since, changed);
    }
    take_over_twins(note);
    ink->has_gaps = !is_uniform(ink->bounds, ink->colour);
}

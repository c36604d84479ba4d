/* Works out a hooked text's ink from what its call changed, and follows it until it is cleared. */

#define is_kept(note, pixel) (colour_at(pixel) == (note)->ink.colour)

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
    if(has_cleared) clear_all_if_blank();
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

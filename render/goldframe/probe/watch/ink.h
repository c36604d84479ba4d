/* Which hooked text has each pixel for its ink. */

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

/* Where the ink that the call left in the text's rows ends, unless it drew above or below too. */
static void find_stray_ink(Note* note, uint32_t since, Rect changed) {
    Rect near = grown_on_screen(note->place, SLACK);
    if(changed.y < near.y || changed.y + changed.h > near.y + near.h) return;
    for(int y = changed.y; y < changed.y + changed.h; y++)
        for(int32_t x = near.x + near.w, i = y * GF_WIDTH + x; x < changed.x + changed.w; x++, i++)
            if(changed_at[i] > since && colour_at(i) == note->ink.colour)
                note->ink.stray_end = -least(-note->ink.stray_end, -x - 1);
}

static bool is_own(const Note* note, int32_t pixel) {
    return holders[pixel] == note->ink.id;
}

/* A text with no ink on the screen has nothing to lose, so it goes when the screen is blank. */
static void clear_all_if_blank(void) {
    if(!is_uniform((Rect){0, 0, GF_WIDTH, GF_HEIGHT}, colour_at(0))) return;
    for(Note* note = tables->notes; note < tables->notes + note_count; note++)
        note->ink.is_cleared = note->ink.id && !(note->ink.traits & GF_ELSEWHERE);
}

/* Or GF_NONE, and then it has no bounds either: a firmware leaves hundreds of texts so, and each
 * frame would go through them all. */
static int32_t first_own_pixel(Note* note) {
    Rect all = note->ink.bounds;
    for(int y = all.y; y < all.y + all.h; y++)
        for(int32_t i = y * GF_WIDTH + all.x, end = i + all.w; i < end; i++)
            if(is_own(note, i)) return i;
    note->ink.bounds = (Rect){0, 0, 0, 0};
    return GF_NONE;
}

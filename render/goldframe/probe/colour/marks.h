/* Takes the pixels that a ready hook has marked for a text's ink. */

/* An opaque glyph's background is in its gaps, and in the column after it. */
static bool find_painted_ground(const Note* note, Colour* ground) {
    Rect near = part_on_screen(marked.x, marked.y, marked.w + 1, marked.h);
    for(int y = near.y; y < near.y + near.h; y++)
        for(int32_t i = y * GF_WIDTH + near.x, end = i + near.w; i < end; i++) {
            if(pixels[i] & MARKED || is_own(note, i)) continue;
            *ground = colour_at(i);
            return true;
        }
    return false;
}

static int32_t find_lost_marks(const Note* note) {
    for(int y = marked.y; y < marked.y + marked.h; y++)
        for(int32_t x = marked.x, i = y * GF_WIDTH + x; x < marked.x + marked.w; x++, i++) {
            if(!(pixels[i] & MARKED)) continue;
            if(is_own(note, i))
                columns[x] |= SEEN;
            else if(!has_ink(note) || gf_is_alike(colour_at(i), note->ink.colour))
                columns[x] |= LOST;
        }
    return find_lost_columns(marked);
}

/* A text may grow by further calls, and then only its new glyphs are marked. */
static void take_marks(Note* note, uint32_t since) {
    if(take_as_eraser(note, since)) return;
    bool goes_on = note->ink.since == since + 1;
    take_over_twins(note);
    Drawing drawing = {joined(note->ink.bounds, marked), since, true, false, 0};
    drawing.is_opaque = note->ink.traits & GF_OPAQUE && find_painted_ground(note, &drawing.ground);
    hold_solid_pixels(note, &drawing);
    int32_t lost = find_lost_marks(note);
    if(!goes_on || !note->ink.lost_at) note->ink.lost_at = lost + 1;
    note->ink.since = since + 1;
}

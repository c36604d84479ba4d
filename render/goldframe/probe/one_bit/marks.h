/* Takes the pixels that a ready hook has marked for a text's ink. */

static Census count_marks(uint32_t since) {
    Census census = {0};
    for(int y = marked.y; y < marked.y + marked.h; y++)
        for(int32_t i = y * GF_WIDTH + marked.x, end = i + marked.w; i < end; i++) {
            if(!(pixels[i] & MARKED)) continue;
            census.all[colour_at(i)]++;
            if(changed_at[i] <= since) continue;
            census.changed[colour_at(i)]++;
            const Note* holder = holder_of(i);
            census.erased_a_text |= holder && holder->ink.colour != colour_at(i);
        }
    return census;
}

/* A text in the colour of its background has no ink. If it changed something, it is an eraser. */
static void take_marks(Note* note, uint32_t since) {
    Census census = count_marks(since);
    Ink* ink = &note->ink;
    bool colour = census.all[1] > census.all[0];
    if(has_ink(note) && colour != ink->colour) {
        if(ink->traits & GF_INVERTS) return;
        forget_pixels(note);
    }
    if(is_uniform(grown_on_screen(marked, !census.erased_a_text), colour)) {
        ink->is_cleared = !has_ink(note) && census.changed[colour];
        ink->is_unseen = true;
        return;
    }
    ink->colour = colour;
    for(int y = marked.y; y < marked.y + marked.h; y++)
        for(int32_t x = marked.x, i = y * GF_WIDTH + x; x < marked.x + marked.w; x++, i++)
            if(pixels[i] & MARKED && colour_at(i) == colour) hold_pixel(note, x, y);
    take_over_twins(note);
    ink->has_gaps = !is_uniform(ink->bounds, colour);
}

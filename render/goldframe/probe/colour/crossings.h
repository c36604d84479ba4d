/* Finds the ink that crosses a hooked text. */

/* The text that shows this pixel, if only in another colour. */
static const Note* text_at(int32_t pixel) {
    const Note* holder = holder_of(pixel);
    if(!holder || holder->ink.is_cleared) return NULL;
    if(is_kept(holder, pixel)) return holder;
    Damage damage = find_damage(holder);
    return is_inverted(holder, &damage) ? holder : NULL;
}

/* Where an earlier text was erased, the background has that eraser for its painter. */
static bool is_other_ink(const Note* note, const Ground* ground, int x, int y) {
    int32_t pixel = y * GF_WIDTH + x;
    if(!contains(note->ink.bounds, (Rect){x, y, 1, 1})) return false;
    if(holders[pixel] && gf_is_alike(colour_at(pixel), under[pixel])) return false;
    return tables->layers[tables->owners[pixel]] <= note->layer && is_in_the_way(ground, x, y) &&
           adjoins(note, x, y);
}

/* What has changed the text's own colour is no background of it, and cannot be told from one. */
static GfError judge_crossings(Note* note, Rect inverted) {
    const Ink* ink = &note->ink;
    GfError found = NO_COLLISION;
    if(ink->lost_at) {
        int32_t pixel = ink->bounds.y * GF_WIDTH + ink->lost_at - 1;
        found = collision(GF_ERROR_INVISIBLE, note->site, pixel, NULL);
        found.detail = 1;
    }
    bool may_touch = !inverted.w && !(ink->traits & GF_STANDS_OUT);
    Ground ground = find_ground(ink->bounds, ink->colour, colour_at, changed_at);
    Rect near = grown_on_screen(ink->bounds, 1);
    for(int y = near.y; y < near.y + near.h; y++)
        for(int32_t x = near.x, i = y * GF_WIDTH + x; x < near.x + near.w; x++, i++) {
            if(is_own(note, i)) continue;
            const Note* other = text_at(i);
            GfError error = other ? judge_other_text(note, other, x, y) : NO_COLLISION;
            if(error.kind != GF_NONE) return error;
            if(!other && found.kind == GF_NONE && may_touch && is_other_ink(note, &ground, x, y))
                found = collision(GF_ERROR_TOUCHED, tables->owners[i], i, NULL);
        }
    return found;
}

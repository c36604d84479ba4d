/* Finds the ink that crosses a hooked text. */

/* The text that shows this pixel, if only inverted. */
static const Note* text_at(int32_t pixel) {
    const Note* holder = holder_of(pixel);
    if(!holder || !(pixels[pixel] & LOST)) return holder;
    if(holder->ink.is_cleared || colour_at(pixel) == holder->ink.colour) return NULL;
    Damage damage = find_damage(holder);
    return is_inverted(holder, &damage) ? holder : NULL;
}

/* Whether the text has a pixel of its own colour in this column, and one in this row. */
static bool is_among_kept(const Note* note, int x, int y) {
    Rect all = note->ink.bounds;
    bool in_column = false, in_row = false;
    for(int32_t row = all.y, i = row * GF_WIDTH + x; row < all.y + all.h; row++, i += GF_WIDTH)
        in_column |= is_own(note, i) && colour_at(i) == note->ink.colour;
    for(int32_t i = y * GF_WIDTH + all.x, end = i + all.w; i < end; i++)
        in_row |= is_own(note, i) && colour_at(i) == note->ink.colour;
    return in_column && in_row;
}

/* Beside the part of a text that a cursor inverts, the cursor's own edge may have either colour.
 */
static bool is_other_ink(const Note* note, Rect inverted, int x, int y) {
    Rect dot = {x, y, 1, 1};
    if(!contains(note->ink.bounds, dot) || !adjoins(note, x, y)) return false;
    bool has_colour = colour_at(y * GF_WIDTH + x) == note->ink.colour;
    if(!inverted.w) return has_colour;
    return contains(inverted, dot) ? !has_colour : has_colour && is_among_kept(note, x, y);
}

/* The first pixel of a column beside the text's ink, if it has the text's colour all the way. */
static int32_t solid_column(const Note* note, int x) {
    Rect column = part_on_screen(x, note->ink.bounds.y, 1, note->ink.bounds.h);
    if(column.w < 1 || !is_uniform(column, note->ink.colour)) return GF_NONE;
    int32_t pixel = column.y * GF_WIDTH + x;
    bool is_above = tables->layers[tables->owners[pixel]] > note->layer;
    return is_above || text_at(pixel) ? GF_NONE : pixel;
}

/* An end of a text that is drawn into a solid shape changes no pixel, so its ink stops short of
 * the shape. A glyph may leave its outermost columns blank, and a space all of them. */
static GfError judge_hidden_ends(const Note* note) {
    Rect ink = note->ink.bounds, place = note->place;
    int32_t pixel = GF_NONE;
    if(note->ink.traits || ink.h < GLYPH_DOTS) return NO_COLLISION;
    for(int x = place.x + SLACK; note->string[0] != ' ' && x < ink.x && pixel == GF_NONE; x++)
        pixel = solid_column(note, x);
    int end = note->ink.characters ? least(place.x + place.w - SLACK, GF_WIDTH) : 0;
    for(int x = ink.x + ink.w; x < end && pixel == GF_NONE; x++)
        pixel = solid_column(note, x);
    if(pixel == GF_NONE) return NO_COLLISION;
    return collision(GF_ERROR_TOUCHED, tables->owners[pixel], pixel, NULL);
}

/* Other ink that merely borders on the text, as an underline or a frame does, is no collision. */
static GfError judge_crossings(Note* note, Rect inverted) {
    GfError found = NO_COLLISION;
    Rect near = grown_on_screen(note->ink.bounds, 1), near_inverted = grown_on_screen(inverted, 1);
    for(int y = near.y; y < near.y + near.h; y++)
        for(int32_t x = near.x, i = y * GF_WIDTH + x; x < near.x + near.w; x++, i++) {
            if(is_own(note, i)) continue;
            bool is_flipped = inverted.w && contains(near_inverted, (Rect){x, y, 1, 1});
            const Note* other =
                colour_at(i) == (note->ink.colour ^ is_flipped) ? text_at(i) : NULL;
            if(other) {
                GfError error = judge_other_text(note, other, x, y);
                if(error.kind != GF_NONE) return error;
            } else if(
                found.kind == GF_NONE && !(note->ink.traits & GF_STANDS_OUT) &&
                is_other_ink(note, inverted, x, y) && !text_at(i) &&
                tables->layers[tables->owners[i]] <= note->layer) {
                found = collision(GF_ERROR_TOUCHED, tables->owners[i], i, NULL);
            }
        }
    return found.kind == GF_NONE && !inverted.w ? judge_hidden_ends(note) : found;
}

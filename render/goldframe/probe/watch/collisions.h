/* Finds what covers or crosses a hooked text. */

/* A shadow, an outline, or bold letters made by drawing twice. Or slanted letters, which lean over
 * the text that goes on from them. */
static bool is_effect(const Note* note, const Note* other) {
    if(note->ink.line && note->ink.line == other->ink.line) return true;
    Rect near = {note->place.x - SLACK, note->place.y - SLACK, 2 * SLACK, 2 * SLACK};
    return note->origin.hash == other->origin.hash &&
           contains(near, (Rect){other->place.x, other->place.y, 0, 0});
}

static const Note* text_over(const Note* note, int32_t pixel) {
    Rect dot = {pixel % GF_WIDTH, pixel / GF_WIDTH, 1, 1};
    for(const Note* other = tables->notes; other < tables->notes + note_count; other++)
        if(other->ink.id && other->serial > note->serial && contains(other->place, dot) &&
           (reports_pixels || tables->owners[pixel] == other->site))
            return other;
    return NULL;
}

static GfError collision(int32_t kind, int32_t site, int32_t pixel, const Note* other) {
    int32_t chars = other ? add_chars(other->string) : 0;
    return (GfError){kind, GF_NONE, site, 0, pixel % GF_WIDTH, pixel / GF_WIDTH, 1, 1, chars};
}

static const GfError NO_COLLISION = {.kind = GF_NONE};

/* A text in line with this one is its field's next value, which should leave nothing of it. */
static GfError judge_damage(const Note* note, const Damage* damage) {
    int32_t owner = tables->owners[damage->first];
    const Note* other = text_over(note, damage->first);
    bool is_part = damage->kept_outside >= GLYPH_DOTS;
    if(other ? other->layer > note->layer : tables->layers[owner] > note->layer)
        return NO_COLLISION;
    if(!other)
        return is_part ? collision(GF_ERROR_OVERPAINTED, owner, damage->first, NULL)
                       : NO_COLLISION;
    bool is_next_value = is_in_line(other->place, note->place);
    if(is_effect(note, other) || (is_next_value && !is_part)) return NO_COLLISION;
    int32_t kind = is_part && !is_next_value ? GF_ERROR_OVERLAPPED : GF_ERROR_MAYBE_OVERLAPPED;
    GfError error = collision(kind, other->site, damage->first, other);
    error.detail = is_next_value; /* a part of the old value is left */
    return error;
}

static bool adjoins(const Note* note, int x, int y) {
    Rect near = grown_on_screen((Rect){x, y, 1, 1}, 1);
    for(int row = near.y; row < near.y + near.h; row++)
        for(int column = near.x; column < near.x + near.w; column++)
            if(is_own(note, row * GF_WIDTH + column)) return true;
    return false;
}

/* As a value is in "Temp:    C". The label has no ink in the value's columns, nor next to them. */
static bool is_in_gap(const Note* value, const Note* label) {
    Rect inner = value->ink.bounds, outer = label->ink.bounds;
    if(inner.x <= outer.x || inner.x + inner.w >= outer.x + outer.w) return false;
    for(int y = outer.y; y < outer.y + outer.h; y++)
        for(int x = inner.x - 1; x <= inner.x + inner.w; x++)
            if(is_own(label, y * GF_WIDTH + x)) return false;
    return true;
}

/* Texts that are set side by side may touch, so their places must overlap. Where a background was
 * painted and hid nothing, as when a 3 becomes an 8, a field's next value looks like a collision.
 */
static GfError judge_other_text(Note* note, const Note* other, int x, int y) {
    bool is_inside = contains(note->ink.bounds, (Rect){x, y, 1, 1});
    bool overlap = covers(note->place, other->place), touch = adjoins(note, x, y);
    if(is_inside + overlap + touch < 2 || is_effect(note, other)) return NO_COLLISION;
    if(is_in_gap(other, note) || is_in_gap(note, other)) return NO_COLLISION;
    if(other->layer != note->layer || other->ink.met == note->ink.id) return NO_COLLISION;
    Damage erased = find_damage(other); /* then judge_damage() has the last word */
    if(erased.first != GF_NONE && !is_inverted(other, &erased) &&
       text_over(other, erased.first) == note)
        return NO_COLLISION;
    note->ink.met = other->ink.id;
    bool may_replace = other->site == note->site && same(other->place, note->place);
    int32_t kind = may_replace ? GF_ERROR_MAYBE_OVERLAPPED : GF_ERROR_OVERLAPPED;
    return collision(kind, other->site, y * GF_WIDTH + x, other);
}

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

/* Finds what covers a hooked text, and the other texts that run into it. */

/* A shadow, an outline, or bold letters made by drawing twice. Or slanted letters, which lean over
 * the text that goes on from them. */
static bool is_effect(const Note* note, const Note* other) {
    if(note->ink.line && note->ink.line == other->ink.line) return true;
    Rect near = {note->place.x - SLACK, note->place.y - SLACK, 2 * SLACK, 2 * SLACK};
    return note->origin.hash == other->origin.hash &&
           contains(near, (Rect){other->place.x, other->place.y, 0, 0});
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

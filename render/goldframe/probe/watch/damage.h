/* What is left of a hooked text's ink in the finished frame. */

enum { GLYPH_DOTS = 4 }; /* the least that can be a part of a text that still shows */

typedef struct {
    Rect bounds; /* round the text's pixels that have another colour now */
    int32_t first, kept_outside;
} Damage;

static Damage find_damage(const Note* note) {
    Damage damage = {{0, 0, 0, 0}, GF_NONE, 0};
    Rect all = note->ink.bounds;
    for(int y = all.y; y < all.y + all.h; y++)
        for(int32_t x = all.x, i = y * GF_WIDTH + x; x < all.x + all.w; x++, i++) {
            if(!is_own(note, i) || is_kept(note, i)) continue;
            damage.bounds = joined(damage.bounds, (Rect){x, y, 1, 1});
            if(damage.first == GF_NONE) damage.first = i;
        }
    for(int y = all.y; y < all.y + all.h; y++)
        for(int32_t x = all.x, i = y * GF_WIDTH + x; x < all.x + all.w; x++, i++)
            damage.kept_outside += is_own(note, i) && !contains(damage.bounds, (Rect){x, y, 1, 1});
#if GF_COLOUR
    if(damage.first != GF_NONE && damage.kept_outside < GLYPH_DOTS)
        damage.kept_outside = count_if_most(note);
#endif
    return damage;
}

static const Note* text_over(const Note* note, int32_t pixel) {
    Rect dot = {pixel % GF_WIDTH, pixel / GF_WIDTH, 1, 1};
    for(const Note* other = tables->notes; other < tables->notes + note_count; other++)
        if(other->ink.id && other->serial > note->serial && contains(other->place, dot) &&
           (reports_pixels || tables->owners[pixel] == other->site))
            return other;
    return NULL;
}

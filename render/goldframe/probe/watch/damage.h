/* What is left of a hooked text's ink in the finished frame. */

enum { GLYPH_DOTS = 4 }; /* the least that can be a part of a text that still shows */

static bool is_own(const Note* note, int32_t pixel) {
    return holders[pixel] == note->ink.id;
}

/* Whether the text's shape is in this part of its bounds, in this colour. Other texts that cross
 * it do not spoil it. */
static bool has_shape(const Note* note, Rect part, bool colour) {
    int32_t dots = 0, others[2] = {0, 0};
    for(int y = part.y; y < part.y + part.h; y++)
        for(int32_t x = part.x, i = y * GF_WIDTH + x; x < part.x + part.w; x++, i++) {
            const Note* holder = holder_of(i);
            if(holder != note)
                others[colour_at(i) == colour] += !holder || holder->ink.is_cleared;
            else if(colour_at(i) == colour)
                dots++;
            else
                return false;
        }
    return dots >= GLYPH_DOTS && others[0] && others[0] >= 3 * others[1];
}

typedef struct {
    Rect bounds; /* round the text's pixels that have the other colour now */
    int32_t first, kept_outside;
} Damage;

static Damage find_damage(const Note* note) {
    Damage damage = {{0, 0, 0, 0}, GF_NONE, 0};
    Rect all = note->ink.bounds;
    for(int y = all.y; y < all.y + all.h; y++)
        for(int32_t x = all.x, i = y * GF_WIDTH + x; x < all.x + all.w; x++, i++) {
            if(!is_own(note, i) || colour_at(i) == note->ink.colour) continue;
            damage.bounds = joined(damage.bounds, (Rect){x, y, 1, 1});
            if(damage.first == GF_NONE) damage.first = i;
        }
    for(int y = all.y; y < all.y + all.h; y++)
        for(int32_t x = all.x, i = y * GF_WIDTH + x; x < all.x + all.w; x++, i++)
            damage.kept_outside += is_own(note, i) && !contains(damage.bounds, (Rect){x, y, 1, 1});
    return damage;
}

static bool is_inverted(const Note* note, const Damage* damage) {
    return damage->first != GF_NONE && has_shape(note, damage->bounds, !note->ink.colour);
}

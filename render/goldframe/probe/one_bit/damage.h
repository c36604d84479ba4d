/* Whether a hooked text still shows, though its pixels have changed. */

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

static bool is_inverted(const Note* note, const Damage* damage) {
    return damage->first != GF_NONE && has_shape(note, damage->bounds, !note->ink.colour);
}

/* An app may put back what it has cleared, in either colour. */
static bool is_gone(Note* note) {
    if(!note->ink.is_cleared) return false;
    Rect all = note->ink.bounds;
    int32_t first = first_own_pixel(note);
    return first == GF_NONE || is_uniform(all, colour_at(first)) ||
           !has_shape(note, all, colour_at(first));
}

#define is_under_border(note, damage) false /* it has the text's colour, so it only touches */
#define was_covered(note) false
#define has_left_blank(note, rect) is_uniform(rect, !(note)->ink.colour)
#define kind_of_unseen(note) GF_DOUBT_NO_INK

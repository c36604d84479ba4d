/* Judges a hooked text by what has become of its ink: cut, covered, crossed or cleared. */

enum { GLYPH_DOTS = 4 }; /* the least that can be a part of a text that still shows */

static bool is_own(const Note* note, int32_t pixel) {
    return holders[pixel] == note->ink.id;
}

/* Whether the text's shape is in this part of its bounds, in this colour. */
static bool has_shape(const Note* note, Rect part, bool colour) {
    int32_t dots = 0, others[2] = {0, 0};
    for(int y = part.y; y < part.y + part.h; y++)
        for(int32_t x = part.x, i = y * GF_WIDTH + x; x < part.x + part.w; x++, i++) {
            if(!is_own(note, i))
                others[colour_at(i) == colour]++;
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
    return collision(kind, other->site, damage->first, other);
}

static bool adjoins(const Note* note, int x, int y) {
    Rect near = grown_on_screen((Rect){x, y, 1, 1}, 1);
    for(int row = near.y; row < near.y + near.h; row++)
        for(int column = near.x; column < near.x + near.w; column++)
            if(is_own(note, row * GF_WIDTH + column)) return true;
    return false;
}

/* Texts that are set side by side may touch, so their places must overlap. Where a background was
 * painted and hid nothing, as when a 3 becomes an 8, a field's next value looks like a collision.
 */
static GfError judge_other_text(Note* note, const Note* other, int x, int y) {
    bool is_inside = contains(note->ink.bounds, (Rect){x, y, 1, 1});
    bool overlap = covers(note->place, other->place), touch = adjoins(note, x, y);
    if(is_inside + overlap + touch < 2 || is_effect(note, other)) return NO_COLLISION;
    if(other->layer != note->layer || other->ink.met == note->ink.id) return NO_COLLISION;
    int32_t erased = find_damage(other).first; /* then judge_damage() has the last word */
    if(erased != GF_NONE && text_over(other, erased) == note) return NO_COLLISION;
    note->ink.met = other->ink.id;
    bool may_replace = other->site == note->site && same(other->place, note->place);
    int32_t kind = may_replace ? GF_ERROR_MAYBE_OVERLAPPED : GF_ERROR_OVERLAPPED;
    return collision(kind, other->site, y * GF_WIDTH + x, other);
}

/* Other ink that merely borders on the text, as an underline or a frame does, is no collision. */
static GfError judge_crossings(Note* note) {
    GfError found = NO_COLLISION;
    Rect near = grown_on_screen(note->ink.bounds, 1);
    for(int y = near.y; y < near.y + near.h; y++)
        for(int32_t x = near.x, i = y * GF_WIDTH + x; x < near.x + near.w; x++, i++) {
            if(colour_at(i) != note->ink.colour || is_own(note, i)) continue;
            const Note* other = pixels[i] & LOST ? NULL : holder_of(i);
            if(other) {
                GfError error = judge_other_text(note, other, x, y);
                if(error.kind != GF_NONE) return error;
            } else if(
                found.kind == GF_NONE && !(note->ink.traits & GF_STANDS_OUT) &&
                contains(note->ink.bounds, (Rect){x, y, 1, 1}) && adjoins(note, x, y) &&
                tables->layers[tables->owners[i]] <= note->layer) {
                found = collision(GF_ERROR_TOUCHED, tables->owners[i], i, NULL);
            }
        }
    return found;
}

/* What the hook's own measure missed: the detail of an overflow, or 0. The ink may end a whole
 * character early, as the library clips it. Or it may run on to the edge, as when a width wraps
 * round at 256. */
static int32_t find_mismeasure(const Note* note) {
    const Ink* ink = &note->ink;
    Rect place = note->place, box = note->box;
    if(ink->traits || !has_ink(note)) return 0;
    if(ink->stray_end && ink->stray_end + place.h > box.x + box.w) return place.x - ink->stray_end;
    int32_t drawn = ink->bounds.x + ink->bounds.w - place.x, rest = place.w - drawn;
    if(!ink->characters || rest <= SLACK || rest * ink->characters <= place.w) return 0;
    Rect blank = part_on_screen(place.x + drawn, place.y, rest, place.h);
    return !note->missing_count && is_uniform(blank, !ink->colour) ? drawn : 0;
}

/* The text's place, without what may scroll out of its box. A guess is told of, as a doubt. */
static Rect place_to_fit(const Note* note, int32_t doubts[2]) {
    Rect place = note->place, box = note->box;
    int32_t traits = note->ink.traits;
    if(!fits_across(place, box)) place.w -= note->ink.padding;
    if(!fits_across(place, box) && traits & (GF_SCROLLS_X | SEEMS_TO_SCROLL_X)) {
        if(!(traits & GF_SCROLLS_X)) doubts[0] = GF_DOUBT_MARQUEE;
        place = cut_across(place, box);
    }
    if(!fits_down(place, box) &&
       (traits & (GF_SCROLLS_Y | GF_MAY_SCROLL_Y) || is_row_of_list(note))) {
        if(!(traits & GF_SCROLLS_Y)) doubts[1] = GF_DOUBT_PART_LINE;
        place = cut_down(place, box);
    }
    return place;
}

/* Returns its place in the log, or GF_NONE if it is gone and has no fault. */
static int32_t log_inked_note(Note* note, const Note* fitted) {
    Ink* ink = &note->ink;
    Damage damage = find_damage(note);
    bool is_damaged = damage.first != GF_NONE;
    bool is_inverted = is_damaged && has_shape(note, damage.bounds, !ink->colour);
    if(ink->is_cleared && !has_shape(note, ink->bounds, ink->colour ^ is_damaged)) return GF_NONE;
    bool shown = is_inverted || damage.kept_outside >= (is_damaged ? GLYPH_DOTS : 1);
    GfError error = NO_COLLISION;
    if(is_damaged ? !is_inverted : shown)
        error = is_damaged ? judge_damage(note, &damage) : judge_crossings(note);
    if(!shown && !is_faulty(fitted) && error.kind == GF_NONE) return GF_NONE;
    int32_t index = enter_note(fitted, shown);
    if(index == GF_NONE) return index;
    error.text = index;
    if(error.kind != GF_NONE) add_error(error);
    int32_t detail = contains(note->box, note->place) && shown ? find_mismeasure(note) : 0;
    if(detail) add_text_error(GF_ERROR_OVERFLOW, index, detail);
    return index;
}

/* Its hook knows that it was drawn, though none of it shows here. */
static int32_t log_inkless_note(const Note* note, int32_t* doubt) {
    if(note->ink.is_cleared) return GF_NONE;
    if(note->ink.is_unseen) *doubt = GF_DOUBT_NO_INK;
    if(note->ink.traits & GF_ELSEWHERE) *doubt = GF_DOUBT_ELSEWHERE;
    return enter_note(note, true);
}

static void log_hooked_note(Note* note, bool frame_is_watched) {
    int32_t doubts[3] = {0, 0, 0}, index;
    Note fitted = *note;
    fitted.place = place_to_fit(note, doubts);
    bool is_given = note->ink.traits & HAS_GIVEN_INK;
    if(is_given && !same(fitted.place, note->place))
        note->ink.traits |= GF_STANDS_OUT; /* it scrolls under the frame of its view */
    if(is_given && (!has_ink(note) || note->ink.traits & GF_ELSEWHERE)) {
        index = log_inkless_note(&fitted, &doubts[2]);
    } else if((frame_is_watched || is_given) && has_ink(note)) {
        index = log_inked_note(note, &fitted);
    } else {
        if(frame_is_watched && note->ink.is_cleared) return;
        index = log_note(&fitted);
        bool is_in_view =
            meets(note->place, note->box) && !note->replaced && !note->ink.is_cleared;
        if(is_watching && !only_measuring && is_in_view) doubts[2] = GF_DOUBT_NO_INK;
        if(index == GF_NONE && doubts[2]) index = enter_note(&fitted, false);
    }
    for(int32_t i = 0; i < 3 && index != GF_NONE; i++)
        if(doubts[i]) add_text_error(doubts[i], index, 0);
}

static void log_notes(void) {
    bool frame_is_watched = !only_measuring && frame_is_screen();
    for(Note* note = tables->notes; note < tables->notes + note_count; note++)
        note->ink.met = 0;
    for(Note* note = tables->notes; note < tables->notes + note_count; note++)
        if(note->ink.id)
            log_hooked_note(note, frame_is_watched);
        else
            log_note(note);
}

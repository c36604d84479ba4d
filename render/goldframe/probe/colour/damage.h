/* Whether a hooked text still shows, though its pixels or its background have changed. */

/* Whether its ink stands apart from the rest of this part. Other texts do not spoil that. */
static bool has_shape(const Note* note, Rect part) {
    Tally dots = {0}, others = {0};
    for(int y = part.y; y < part.y + part.h; y++)
        for(int32_t i = y * GF_WIDTH + part.x, end = i + part.w; i < end; i++) {
            const Note* holder = holder_of(i);
            if(holder == note || !holder || holder->ink.is_cleared)
                add_to_tally(holder == note ? &dots : &others, colour_at(i), 1);
        }
    return dots.count >= GLYPH_DOTS && stand_apart(&dots, &others, 2);
}

/* Whether nearly all its ink in this part has changed since it was drawn, or else all between. */
static bool is_repainted(const Note* note, Rect part, bool of_ink) {
    int32_t count = 0, changed = 0;
    for(int y = part.y; y < part.y + part.h; y++)
        for(int32_t i = y * GF_WIDTH + part.x, end = i + part.w; i < end; i++) {
            if(is_own(note, i) != of_ink) continue;
            count++;
            changed += changed_at[i] > note->drawn_at;
        }
    return count && changed >= count - count / 16;
}

/* Or dimmed, or tinted. */
static bool is_inverted(const Note* note, const Damage* damage) {
    return damage->first != GF_NONE && is_repainted(note, damage->bounds, true) &&
           has_shape(note, damage->bounds);
}

/* A view draws its border over the rows that scroll in it. */
static bool is_under_border(const Note* note, const Damage* damage) {
    enum { BORDER = 4 };
    int32_t traits = note->ink.traits;
    int across = traits & GF_SCROLLS_X ? BORDER : 0;
    int down = traits & (GF_SCROLLS_Y | GF_MAY_SCROLL_Y) ? BORDER : 0;
    Rect box = note->box,
         inside = {box.x + across, box.y + down, box.w - 2 * across, box.h - 2 * down};
    return (across || down) && !meets(inside, damage->bounds);
}

static bool has_only_ground(const Note* note) {
    Rect all = note->ink.bounds;
    for(int y = all.y; y < all.y + all.h; y++)
        for(int32_t i = y * GF_WIDTH + all.x, end = i + all.w; i < end; i++)
            if(is_own(note, i) && !gf_is_alike(colour_at(i), under[i])) return false;
    return true;
}

/* What another text has done to it is left for the judge, since that may be a collision. */
static void follow_ink(Note* note) {
    Ink* ink = &note->ink;
    Damage damage = find_damage(note);
    bool is_damaged = damage.first != GF_NONE;
    Colour corner = colour_at(ink->bounds.y * GF_WIDTH + ink->bounds.x);
    ink->is_cleared = (ink->has_gaps || is_damaged) && is_uniform(ink->bounds, corner);
    if(ink->is_cleared || (is_damaged && text_over(note, damage.first))) return;
    ink->is_cleared = is_damaged && has_only_ground(note);
    if(ink->is_cleared || has_shape(note, ink->bounds)) return;
    bool is_lost = is_damaged && damage.kept_outside < GLYPH_DOTS;
    ink->is_cleared = ink->is_covered = is_lost || is_repainted(note, ink->bounds, false);
}

static void note_cleared_texts(Rect changed) {
    bool has_cleared = false;
    for(Note* note = tables->notes; note < tables->notes + note_count; note++) {
        if(!has_ink(note) || note->ink.is_cleared || !meets(note->ink.bounds, changed)) continue;
        follow_ink(note);
        has_cleared |= note->ink.is_cleared;
        note->ink.cleared_at = looks;
    }
    if(has_cleared) clear_all_if_blank();
}

/* An app may put back what a popup has covered. */
static bool is_gone(Note* note) {
    if(!note->ink.is_cleared) return false;
    if(!note->ink.is_covered && first_own_pixel(note) == GF_NONE) return true;
    return !has_shape(note, note->ink.bounds) || find_damage(note).first != GF_NONE;
}

static bool was_covered(const Note* note) {
    return note->ink.is_covered;
}

static bool has_left_blank(const Note* note, Rect rect) {
    return !note->ink.lost_at && note->ink.end <= rect.x + SLACK;
}

/* A call also changes nothing if its text is there already, or goes to some other buffer first. A
 * frame or an icon may reach into the place of a text that cannot be seen. */
static bool has_no_glyphs(const Note* note) {
    Rect place = grown_on_screen(note->place, 0);
    int32_t edges = 0;
    for(int y = place.y; y < place.y + place.h; y++)
        for(int32_t x = place.x, i = y * GF_WIDTH + x; x < place.x + place.w; x++, i++) {
            if(!stands_out(place, x, y)) continue;
            const Note* holder = holder_of(i);
            if(changed_at[i] > note->drawn_at || (holder && !holder->ink.is_cleared)) return false;
            edges++;
        }
    return place.w > 0 && edges <= 2 * place.h;
}

/* What to say of a text that left no ink, or 0. */
static int32_t kind_of_unseen(const Note* note) {
    if(note->is_eraser || is_meant_to_be_unseen(note)) return 0;
    Rect place = grown_on_screen(note->place, 0);
    bool is_repainted = 2 * count_changed_since(place, note->drawn_at) > place.w * place.h;
    if(note->ink.traits & HAS_GIVEN_INK) return is_repainted ? 0 : GF_ERROR_INVISIBLE;
    bool is_sure = note->ink.is_unseen && should_show(note) && has_no_glyphs(note);
    return is_sure && !is_repainted ? GF_ERROR_INVISIBLE : GF_DOUBT_NO_INK;
}

/* Works out a hooked text's ink from what its call changed. Only its solid pixels count as ink,
 * which are those at least half way from their background to its colour. */

static Colour inked[PIXELS], under[PIXELS]; /* of a pixel that a text holds */

/* A neighbour's faint edge or shadow may tint it a little. */
static bool is_as_inked(Colour colour, int32_t pixel) {
    return 4 * gf_distance(colour, inked[pixel]) <= gf_distance(inked[pixel], under[pixel]);
}

#define is_kept(note, pixel) is_as_inked(colour_at(pixel), pixel)

/* How many of its pixels are kept, if most are, as when a slanting line crosses it. Or else 0. */
static int32_t count_if_most(const Note* note) {
    Rect all = note->ink.bounds;
    int32_t counts[2] = {0, 0};
    for(int y = all.y; y < all.y + all.h; y++)
        for(int32_t i = y * GF_WIDTH + all.x, end = i + all.w; i < end; i++)
            if(is_own(note, i)) counts[is_kept(note, i)]++;
    return counts[true] > 2 * counts[false] ? counts[true] : 0;
}

/* One text's call, which began after the look `since`. */
typedef struct {
    Rect area;
    uint32_t since;
    bool is_marked; /* its hook has named its pixels */
    bool is_opaque; /* it has painted `ground` behind its glyphs */
    Colour ground;
} Drawing;

static bool was_showing(const Note* note, uint32_t since) {
    return note && (!note->ink.is_cleared || note->ink.cleared_at > since);
}

static Colour colour_before(int32_t pixel, uint32_t since) {
    return changed_at[pixel] > since ? former_colours[pixel] : colour_at(pixel);
}

static bool was_ink(int32_t pixel, uint32_t since) {
    return was_showing(holder_of(pixel), since) && is_as_inked(colour_before(pixel, since), pixel);
}

static Colour ground_at(const Note* note, const Drawing* drawing, int32_t pixel) {
    if(drawing->is_opaque) return drawing->ground;
    bool is_held = is_own(note, pixel) || was_ink(pixel, drawing->since);
    return is_held ? under[pixel] : colour_before(pixel, drawing->since);
}

static bool is_drawn(const Note* note, const Drawing* drawing, int32_t pixel) {
    if(is_own(note, pixel) && is_kept(note, pixel)) return true;
    if(drawing->is_marked) return pixels[pixel] & MARKED;
    return drawing->is_opaque || changed_at[pixel] > drawing->since;
}

/* That of the pixel which stands out most. */
static void find_colour_of_ink(Note* note, const Drawing* drawing) {
    Rect area = drawing->area;
    note->ink.contrast = note->ink.end = 0;
    for(int y = area.y; y < area.y + area.h; y++)
        for(int32_t x = area.x, i = y * GF_WIDTH + x; x < area.x + area.w; x++, i++) {
            if(!is_drawn(note, drawing, i)) continue;
            int32_t contrast = gf_distance(colour_at(i), ground_at(note, drawing, i));
            if(contrast > FAINT && x >= note->ink.end) note->ink.end = x + 1;
            if(contrast <= note->ink.contrast) continue;
            note->ink.contrast = contrast;
            note->ink.colour = colour_at(i);
        }
}

static void hold_solid_pixels(Note* note, const Drawing* drawing) {
    Ink* ink = &note->ink;
    Rect area = drawing->area;
    find_colour_of_ink(note, drawing);
    ink->bounds = (Rect){0, 0, 0, 0};
    for(int y = area.y; y < area.y + area.h; y++)
        for(int32_t x = area.x, i = y * GF_WIDTH + x; x < area.x + area.w; x++, i++) {
            Colour ground = ground_at(note, drawing, i);
            int32_t contrast = is_drawn(note, drawing, i) ? gf_distance(colour_at(i), ground) : 0;
            if(contrast > FAINT && 2 * contrast >= gf_distance(ink->colour, ground)) {
                holders[i] = ink->id;
                inked[i] = colour_at(i);
                under[i] = ground;
                ink->bounds = joined(ink->bounds, (Rect){x, y, 1, 1});
            } else if(is_own(note, i)) {
                holders[i] = 0;
            }
        }
    ink->has_gaps = !is_uniform(ink->bounds, ink->colour);
    ink->is_unseen = !has_ink(note);
    ink->is_covered = false;
    note->is_eraser &= ink->is_unseen;
    note->drawn_at = looks;
}

/* The same words in the same place are the same text, whichever line draws them again. */
static void take_over_twins(Note* note) {
    for(Note* twin = tables->notes; twin < tables->notes + note_count; twin++) {
        if(twin == note || !twin->ink.id || twin->ink.is_cleared) continue;
        if(twin->origin.hash != note->origin.hash || !same(twin->place, note->place)) continue;
        Rect bounds = twin->ink.bounds;
        for(int y = bounds.y; y < bounds.y + bounds.h; y++)
            for(int32_t i = y * GF_WIDTH + bounds.x, end = i + bounds.w; i < end; i++)
                if(is_own(twin, i)) holders[i] = note->ink.id;
        if(bounds.w) note->ink.bounds = joined(note->ink.bounds, bounds);
        forget_pixels(twin);
        twin->ink.is_cleared = true;
    }
}

static bool begins_with(const char* text, const char* start) {
    while(*start && *text == *start)
        text++, start++;
    return !*start;
}

/* An anti-aliased pixel keeps up to a quarter of its contrast when it is erased so. */
static bool has_faded(const Note* twin, Rect part, uint32_t since) {
    int32_t faintest = FAR;
    for(int y = part.y; y < part.y + part.h; y++)
        for(int32_t i = y * GF_WIDTH + part.x, end = i + part.w; i < end; i++) {
            if(!is_own(twin, i)) continue;
            int32_t left = gf_distance(colour_at(i), under[i]);
            if(3 * left > twin->ink.contrast + FAINT) return false;
            if(changed_at[i] > since) faintest = least(faintest, left);
        }
    return faintest <= twin->ink.contrast / 8;
}

/* Some apps erase a text by drawing it again in the colour of its background. One that is drawn a
 * character at a time has only begun to. */
static bool take_as_eraser(Note* note, uint32_t since) {
    for(Note* twin = tables->notes; twin < tables->notes + note_count; twin++) {
        if(!has_ink(twin) || !was_showing(twin, since)) continue;
        if(twin->place.x != note->place.x || !covers(twin->place, note->place)) continue;
        if(!begins_with(twin->string, note->string)) continue;
        if(!has_faded(twin, grown_on_screen(note->place, 0), since)) continue;
        if(twin->origin.hash == note->origin.hash) {
            forget_pixels(twin);
            twin->ink.is_cleared = true;
        }
        forget_pixels(note);
        note->ink.is_cleared = note->is_eraser = true;
        note->drawn_at = looks - 1;
        return true;
    }
    return false;
}

/* That of the last column, which parts the text from the next, or else that of most pixels. */
static Colour painted_ground(Rect place) {
    Colour colour = colour_at(place.y * GF_WIDTH + place.x + place.w - 1);
    if(is_uniform((Rect){place.x + place.w - 1, place.y, 1, place.h}, colour)) return colour;
    for(int y = place.y, votes = 0; y < place.y + place.h; y++)
        for(int32_t i = y * GF_WIDTH + place.x, end = i + place.w; i < end; i++) {
            if(!votes) colour = colour_at(i);
            votes += colour_at(i) == colour ? 1 : -1;
        }
    return colour;
}

/* A call is opaque if it has changed nearly all its place, or given some ink back to the ground.
 * One character may be a solid block. */
static Drawing drawing_of(const Note* note, uint32_t since) {
    Rect place = grown_on_screen(note->place, 0);
    int32_t area = place.w * place.h;
    if(area && count_changed_since(place, since) >= area - area / 20) {
        Colour ground = painted_ground(place);
        if(note->ink.characters != 1 || !is_uniform(place, ground))
            return (Drawing){place, since, false, true, ground};
    }
    for(int y = place.y; y < place.y + place.h; y++)
        for(int32_t i = y * GF_WIDTH + place.x, end = i + place.w; i < end; i++)
            if(changed_at[i] > since && was_ink(i, since) && colour_at(i) == under[i])
                return (Drawing){place, since, false, true, under[i]};
    return (Drawing){grown_on_screen(note->place, SLACK), since, false, false, 0};
}

static bool has_gap_of_spaces(const char* text) {
    while(*text && !(text[0] == ' ' && text[1] == ' '))
        text++;
    return *text;
}

static bool has_colour_of_ink(const Note* note, int x) {
    for(int y = note->ink.bounds.y; y < note->ink.bounds.y + note->ink.bounds.h; y++)
        if(is_own(note, y * GF_WIDTH + x) ||
           !gf_is_alike(colour_at(y * GF_WIDTH + x), note->ink.colour))
            return false;
    return true;
}

/* What is drawn on its own colour changes nothing, so it is missed where a glyph should be. A
 * glyph may leave its outermost columns blank, and spaces all of them. */
static int32_t find_lost_part(const Note* note) {
    Rect ink = note->ink.bounds, place = note->place;
    int left = note->string[0] == ' ' ? ink.x : place.x + 1;
    int right = note->ink.characters ? place.x + place.w - 1 : ink.x + ink.w;
    Rect span = part_on_screen(left, ink.y, right - left, ink.h);
    bool has_gap = has_gap_of_spaces(note->string);
    for(int x = span.x; x < span.x + span.w; x++) {
        bool may_be_gap = has_gap && x > ink.x && x < ink.x + ink.w;
        columns[x] = !may_be_gap && has_colour_of_ink(note, x) ? LOST : SEEN;
    }
    return find_lost_columns(span);
}

/* `changed` is round all that the call changed, which was after the look `since`. */
static void take_ink(Note* note, uint32_t since, Rect changed, bool is_alone) {
    if(take_as_eraser(note, since)) return;
    if(note->ink.is_cleared) forget_pixels(note);
    Drawing drawing = drawing_of(note, since);
    take_over_twins(note);
    hold_solid_pixels(note, &drawing);
    bool can_lose = has_ink(note) && !drawing.is_opaque && contains(note->box, note->place);
    note->ink.lost_at = can_lose ? find_lost_part(note) + 1 : 0;
    if(has_ink(note) && is_alone) find_stray_ink(note, since, changed);
}

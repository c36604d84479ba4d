/* Tells texts that scroll from texts that do not fit, where no hook says which they are. */

static bool is_elsewhere_in_row(const Note* note, const Note* other) {
    return other->ink.id && other->site == note->site && other->origin.hash == note->origin.hash &&
           other->place.y == note->place.y && other->place.x != note->place.x;
}

/* One line of the app draws the same words further and further along. A selected row that is
 * indented has only two places, and neither is left of its box. */
static void look_for_marquee(Note* note) {
    int32_t cleared = 0;
    bool has_left_box = false;
    for(const Note* other = tables->notes; other < tables->notes + note_count; other++) {
        int32_t step = other->place.x - note->place.x;
        bool is_outline = !other->ink.is_cleared && step >= -SLACK && step <= SLACK;
        if(!is_elsewhere_in_row(note, other) || is_outline) continue;
        cleared += other->ink.is_cleared || other->replaced;
        has_left_box |= other->place.x < other->box.x || note->place.x < note->box.x;
    }
    if(cleared < 2 && !has_left_box) return;
    for(Note* other = tables->notes; other < tables->notes + note_count; other++)
        if(other == note || is_elsewhere_in_row(note, other))
            other->ink.traits |= SEEMS_TO_SCROLL_X;
}

static bool fits_down(Rect place, Rect box) {
    return place.y >= box.y && place.y + place.h <= box.y + box.h;
}

static bool fits_across(Rect place, Rect box) {
    return place.x >= box.x && place.x + place.w <= box.x + box.w;
}

/* The same line of the app has drawn another row, which is in full view. */
static bool is_row_of_list(const Note* note) {
    for(const Note* row = tables->notes; row < tables->notes + note_count; row++)
        if(row->ink.id && !row->ink.is_cleared && note->site && row->site == note->site &&
           row->place.y != note->place.y && fits_down(row->place, row->box) &&
           !(note->ink.call && note->ink.call == row->ink.call))
            return true;
    return false;
}

static Rect cut_across(Rect place, Rect box) {
    int left = clamp(place.x - box.x, box.w), right = clamp(place.x + place.w - box.x, box.w);
    return (Rect){box.x + left, place.y, right - left, place.h};
}

static Rect cut_down(Rect place, Rect box) {
    int top = clamp(place.y - box.y, box.h), bottom = clamp(place.y + place.h - box.y, box.h);
    return (Rect){place.x, box.y + top, place.w, bottom - top};
}

/* What the finished frame shows in a place. */

/* Of a place that is wholly off screen, nothing can be told. */
static bool is_blank(Rect place) {
    Rect seen = part_on_screen(place.x, place.y, place.w, place.h);
    for(int y = seen.y; y < seen.y + seen.h; y++)
        for(int x = seen.x; x < seen.x + seen.w; x++)
            if(is_ink(x, y) != is_ink(seen.x, seen.y)) return false;
    return seen.w > 0 && seen.h > 0;
}

/* A text that shows has pixels of both answers. */
#define stands_out(place, x, y) is_ink(x, y)

/* With two colours, a text whose place is blank is taken to be erased. */
#define kind_of_blank(note) 0

/* Under a pattern, either only its dots have a colour, or all of them and much else has not. */
static bool is_dimmed(const int32_t dots[2], const int32_t pixels[2], bool colour) {
    int32_t others = pixels[colour] - dots[colour], unlike = pixels[!colour] - dots[!colour];
    return others ? !dots[!colour] && dots[colour] >= 12 && 3 * unlike >= 2 * others
                  : dots[colour] >= 4;
}

/* It shows if its dots have one colour, and nearly all that lies between them has the other. */
static Sighting sight_ink(const Ghost* ghost) {
    int32_t dots[2] = {0, 0}, pixels[2] = {0, 0};
    for(int32_t i = ghost->first_dot; i < ghost->end_dot; i++) {
        GfDot dot = tables->dots[i];
        dots[is_ink(dot.x, dot.y)] += is_left_by_fill(dot.x, dot.y);
    }
    Rect place = ghost->place;
    for(int y = place.y; y < place.y + place.h; y++)
        for(int x = place.x; x < place.x + place.w; x++)
            pixels[is_ink(x, y)] += is_left_by_fill(x, y);
    if(!pixels[0] || !pixels[1]) return GHOST_GONE;
    bool colour = dots[1] > 0;
    int32_t strays = pixels[colour] - dots[colour], allowed = pixels[!colour] / 4;
    bool shows = dots[colour] && !dots[!colour] && strays <= (dots[colour] < 8 ? 0 : allowed);
    bool dimmed = is_dimmed(dots, pixels, false) || is_dimmed(dots, pixels, true);
    if(shows) return GHOST_SHOWS;
    return dimmed ? GHOST_DIMMED : GHOST_UNCLEAR;
}

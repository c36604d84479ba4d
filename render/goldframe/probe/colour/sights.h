/* What a place shows. A background may have any colours, so a text is known by its edges. */

typedef Colour (*Source)(int32_t pixel); /* the finished frame, or the screen that is watched */

/* A gradient is as smooth as a plain fill. Of a place that is off screen, nothing can be told. */
static bool is_smooth(Rect place, Source source) {
    Rect seen = part_on_screen(place.x, place.y, place.w, place.h);
    for(int y = seen.y; y < seen.y + seen.h; y++)
        for(int32_t x = seen.x, i = y * GF_WIDTH + x; x < seen.x + seen.w; x++, i++)
            if((x > seen.x && !gf_is_alike(source(i), source(i - 1))) ||
               (y > seen.y && !gf_is_alike(source(i), source(i - GF_WIDTH))))
                return false;
    return seen.w > 0 && seen.h > 0;
}

static bool is_blank(Rect place) {
    return is_smooth(place, colour_of_frame);
}

/* A text that shows has pixels of both answers. */
static bool stands_out(Rect place, int x, int y) {
    return x > place.x && !gf_is_alike(colour_in_frame(x, y), colour_in_frame(x - 1, y));
}

/* Of some pixels, for each channel. */
typedef struct {
    int64_t count, sums[GF_CHANNELS], squares[GF_CHANNELS];
} Tally;

static void add_to_tally(Tally* tally, Colour colour, int sign) {
    tally->count += sign;
    for(int channel = 0; channel < GF_CHANNELS; channel++, colour >>= 8) {
        int32_t sample = colour & 0xFF;
        tally->sums[channel] += sign * sample;
        tally->squares[channel] += sign * sample * sample;
    }
}

static double mean_of(const Tally* tally, int channel) {
    return (double)tally->sums[channel] / (double)tally->count;
}

static double variance_of(const Tally* tally, int channel) {
    double mean = mean_of(tally, channel);
    return (double)tally->squares[channel] / (double)tally->count - mean * mean;
}

/* Whether a text's dots still lie `deviations` from the pixels between them, as they do when both
 * are dimmed, tinted or inverted, and do not when a picture has replaced both. */
static bool stand_apart(const Tally* dots, const Tally* others, int deviations) {
    for(int channel = 0; channel < GF_CHANNELS && dots->count > 0 && others->count > 0;
        channel++) {
        double gap = mean_of(dots, channel) - mean_of(others, channel);
        double noise = deviations * deviations * variance_of(others, channel);
        if(gap * gap > FAINT * FAINT && gap * gap > noise + variance_of(dots, channel))
            return true;
    }
    return false;
}

static Sighting sight_ink(const Ghost* ghost) {
    enum { FEWEST_DOTS = 8 };
    Tally dots = {0}, others = {0};
    Rect place = ghost->place;
    for(int y = place.y; y < place.y + place.h; y++)
        for(int x = place.x; x < place.x + place.w; x++)
            if(is_left_by_fill(x, y)) add_to_tally(&others, colour_in_frame(x, y), 1);
    for(int32_t i = ghost->first_dot; i < ghost->end_dot; i++) {
        GfDot dot = tables->dots[i];
        if(!is_left_by_fill(dot.x, dot.y)) continue;
        add_to_tally(&dots, colour_in_frame(dot.x, dot.y), 1);
        add_to_tally(&others, colour_in_frame(dot.x, dot.y), -1);
    }
    if(dots.count >= FEWEST_DOTS && stand_apart(&dots, &others, 2)) return GHOST_SHOWS;
    return stand_apart(&dots, &others, 1) ? GHOST_UNCLEAR : GHOST_GONE;
}

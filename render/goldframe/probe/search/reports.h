/* Tells the host of errors that it has not seen, and of what the search could not do. */

enum { SIGHTINGS = 1 << 12 };

/* If two errors share an entry, the host is only told of one twice. */
static struct {
    uint64_t identity;
    int64_t severity;
} sightings[SIGHTINGS];

static void doubt_text(int32_t page, int32_t text, int32_t kind, double count) {
    search->doubt(page, text, kind, count < INT32_MAX ? (int32_t)count : INT32_MAX);
}

static void doubt(Variable* variable, int32_t kind, double count) {
    unsigned bit = 1u << (kind - GF_DOUBT_NOT_DRAWN);
    if(!(variable->doubts & bit)) doubt_text(variable->page, variable->text, kind, count);
    variable->doubts |= bit;
}

/* Four figures in order of weight, each of 15 bits. */
static int64_t score_of(int64_t first, int64_t second, int64_t third, int64_t fourth) {
    int64_t figures[] = {first, second, third, fourth}, score = 0;
    for(int32_t i = 0; i < 4; i++)
        score = score << 15 | least(most(figures[i], 0), 0x7FFF);
    return score;
}

/* The order is that of checks/flaws.py. Of equals, the one with more ink says more. */
static int64_t score_overflow(const GfText* text, Size size) {
    int64_t too_high = text->kind == GF_BOX_SCROLLING ? 0 : (int64_t)text->need_h - text->h;
    return score_of((int64_t)text->need_w - text->w, too_high, size.width, size.ink);
}

static bool is_of_a_glyph(const GfError* error) {
    return error->kind >= GF_ERROR_MISSING && error->kind <= GF_ERROR_DROPPED;
}

static bool is_collision(const GfError* error) {
    if(GF_COLOUR && error->kind == GF_ERROR_INVISIBLE) return true; /* with its background */
    return error->kind >= GF_ERROR_OVERPAINTED && error->kind <= GF_ERROR_OVERLAPPED;
}

static int64_t severity_of(const GfLog* log, const GfError* error) {
    if(error->kind == GF_ERROR_TRUNCATED) return error->detail;
    if(error->kind != GF_ERROR_OVERFLOW) return 0;
    return score_overflow(&log->texts[error->text], size_of(log, error->text));
}

static uint64_t kind_of(const GfError* error) {
    bool has_detail = is_of_a_glyph(error) || error->kind == GF_ERROR_RANGE;
    return mix_two(3, error->kind, has_detail ? error->detail : 0);
}

static bool is_new_sighting(uint64_t identity, int64_t severity) {
    uint64_t slot = identity % SIGHTINGS;
    if(sightings[slot].identity == identity && sightings[slot].severity >= severity) return false;
    sightings[slot].identity = identity;
    sightings[slot].severity = severity;
    return true;
}

/* A glyph is an error of each word that has it, so each word counts apart. */
static bool is_new_error(const Page* page, const GfLog* log, const GfError* error) {
    uint64_t identity = mix_two(kind_of(error), (int32_t)subject_serial, (int32_t)(page - pages));
    identity = gf_mix(identity, (int64_t)hash_callers(log, error->site));
    if(error->text == GF_NONE) return is_new_sighting(identity, 0);
    const GfText* text = &log->texts[error->text];
    identity = mix_two(identity, text->key, error->text);
    if(error->kind == GF_ERROR_OVERFLOW) identity = mix_two(identity, text->w, text->h);
    bool is_new = is_new_sighting(identity, severity_of(log, error));
    if(text->key == GF_NONE || !is_of_a_glyph(error)) return is_new;
    for(int32_t i = 0; i < message_of(text->key)->placeholder_count; i++)
        if(is_word(text->key, i))
            is_new |= is_new_sighting(mix_two(identity, i, text->values[i]), 0);
    return is_new;
}

static bool has_new_error(const Page* page, const GfLog* log) {
    bool is_new = false;
    for(int32_t i = 0; i < log->error_count; i++)
        is_new |= is_new_error(page, log, &log->errors[i]);
    return is_new;
}

/* The visitor of every drawing that is judged. */
static void report(Page* page, const GfLog* log) {
    if(has_new_error(page, log))
        search->found((int32_t)(page - pages), log, swaps, swap_count, false);
    for(const GfError* error = log->errors; error < log->errors + log->error_count; error++)
        for(Place* place = page->places; place && is_collision(error); place = place->next_on_page)
            if(place->now != GF_NONE)
                place->variable->collides |=
                    error->text == place->now || error->site == log->texts[place->now].site;
}

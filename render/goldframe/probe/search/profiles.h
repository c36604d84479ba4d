/* Learns what a variable's phrases do in a place: which are the worst, and where they have ink. */

enum { TAG_TIGHTEST = 4, TAG_FORM, TAG_NEW_BYTE };

/* Without an `anchor` it has no footprint, and serves one subject only. */
static Profile* new_profile(const GfText* anchor) {
    Profile* profile = take(anchor ? &store : &scratch, sizeof *profile);
    if(!profile) return NULL;
    profile->boxes = profile->ink = NOWHERE;
    for(int32_t i = 0; i < EXTREMES; i++)
        profile->extremes[i].score = -1;
    if(!anchor || gf_is_noted(anchor)) return profile;
    int32_t height = (int32_t)least(most(anchor->h, 0), search->height);
    size_t bytes = sizeof(void*) * (size_t)search->width * (size_t)height;
    profile->window = (Bounds){-anchor->x, 0, search->width - anchor->x, height};
    if(bytes < ARENA_BYTES / 16 && store.used < ARENA_BYTES / 8 / 2)
        profile->footprint = take(&store, bytes);
    return ending ? NULL : profile;
}

static const Phrase** footprint_at(const Profile* profile, int32_t x, int32_t y) {
    if(!profile->footprint || !is_within(profile->window, x, y)) return NULL;
    return &profile->footprint[y * search->width + x - profile->window.left];
}

/* One phrase, as it was just drawn in one place. */
typedef struct {
    const Place* place;
    const GfLog* log;
    const GfText* text;
    const Phrase* phrase;
    Size size;
    uint64_t look; /* 0 until it is needed */
} Sighting;

static void offer(Case* kept, Sighting* seen, int64_t score) {
    if(score <= kept->score) return;
    const Place* place = seen->place;
    if(!seen->look) seen->look = hash_look(seen->log, place->now, place->x, place->y);
    kept->phrase = *seen->phrase;
    kept->look = seen->look;
    kept->score = score;
}

/* A key's phrases come together, so its cases are at the head of the list. */
static void offer_for_key(Sighting* seen, uint64_t tag, int64_t score, bool is_measure) {
    Profile* profile = seen->place->profile;
    Case* kept = profile->cases;
    while(kept && kept->phrase.key == seen->phrase->key && kept->tag != tag)
        kept = kept->next;
    if(!kept || kept->phrase.key != seen->phrase->key) {
        if(!(kept = take(&store, sizeof *kept))) return;
        *kept = (Case){.next = profile->cases, .tag = tag, .score = -1, .is_measure = is_measure};
        profile->cases = kept;
    }
    offer(kept, seen, score);
}

static void offer_for_words(Sighting* seen, uint64_t tag, int64_t score, bool is_measure) {
    const Phrase* phrase = seen->phrase;
    offer_for_key(seen, tag, score, is_measure);
    for(int32_t i = 0; i < message_of(phrase->key)->placeholder_count; i++)
        if(is_word(phrase->key, i))
            offer_for_key(seen, mix_two(tag, i, phrase->values[i]), score, is_measure);
}

/* The order is that of fit/tightest.py. */
static void offer_measures(Sighting* seen) {
    const GfText* text = seen->text;
    int64_t wide = (int64_t)text->need_w - text->w;
    int64_t high = text->kind == GF_BOX_SCROLLING ? 0 : (int64_t)text->need_h - text->h;
    int64_t score = score_of(most(wide, high), text->need_h, wide + 0x4000, seen->size.ink);
    offer_for_words(seen, TAG_TIGHTEST, score, true);
    if(message_of(seen->phrase->key)->counted == GF_NONE) return;
    uint64_t form = TAG_FORM;
    for(const char* at = string_of(seen->log, text); *at; at++)
        if(*at < '0' || *at > '9') form = gf_mix(form, *at);
    offer_for_key(seen, form, score, true);
}

/* Returns whether the text overflows. */
static bool offer_errors(Sighting* seen) {
    const GfLog* log = seen->log;
    bool overflows = false;
    for(const GfError* error = log->errors; error < log->errors + log->error_count; error++) {
        if(!is_own_error(error, seen->place->now)) continue;
        if(is_of_a_glyph(error))
            offer_for_words(seen, kind_of(error), 0, false);
        else
            offer_for_key(seen, kind_of(error), severity_of(log, error), false);
        overflows |= error->kind == GF_ERROR_OVERFLOW;
    }
    return overflows;
}

/* With no face to go by, another frame shows that it has the same font by drawing each byte. */
static void offer_new_bytes(Sighting* seen) {
    uint8_t* known = seen->place->profile->bytes_seen;
    int32_t fresh = 0;
    for(const char* at = string_of(seen->log, seen->text); *at; at++) {
        uint8_t byte = (uint8_t)*at;
        if(!(known[byte / 8] >> byte % 8 & 1)) fresh = byte;
        known[byte / 8] |= (uint8_t)(1 << byte % 8);
    }
    if(fresh) offer_for_key(seen, mix_two(TAG_NEW_BYTE, fresh, 0), 0, false);
}

static void add_to_footprint(const Sighting* seen) {
    const Place* place = seen->place;
    const GfTrace* trace = trace_of(seen->log);
    Profile* profile = place->profile;
    Phrase* witness = NULL;
    for(int32_t i = trace->texts[place->now].first_dot; i < trace->texts[place->now].end_dot;
        i++) {
        int32_t x = trace->dots[i].x - place->x, y = trace->dots[i].y - place->y;
        const Phrase** pixel = footprint_at(profile, x, y);
        if(pixel && *pixel) continue;
        stretch(&profile->ink, x, y, x + 1, y + 1);
        profile->is_hull |= !pixel;
        if(!pixel) continue;
        if(!witness && !(witness = take(&store, sizeof *witness))) return;
        *witness = *seen->phrase;
        *pixel = witness;
    }
}

static bool is_on_screen(int64_t left, int64_t top, int64_t right, int64_t bottom) {
    return left >= 0 && top >= 0 && right <= search->width && bottom <= search->height;
}

/* What an overflowing phrase touches is no error of its own, so its ink is left out. */
static void add_to_bounds(const Sighting* seen, bool overflows) {
    const GfText* text = seen->text;
    Profile* profile = seen->place->profile;
    int64_t x = (int64_t)text->x - seen->place->x, y = (int64_t)text->y - seen->place->y;
    stretch(&profile->boxes, x, y, x + text->w, y + text->h);
    profile->wraps |= text->lines > 1;
    if(overflows) return;
    bool is_cut_off =
        !is_on_screen(text->x, text->y, (int64_t)text->x + text->w, (int64_t)text->y + text->h);
    profile->is_hull |= is_cut_off;
    if(is_cut_off || gf_is_noted(text))
        stretch(
            &profile->ink, x + text->ink_left, y + text->ink_top, x + text->ink_right,
            y + text->ink_bottom);
    else
        add_to_footprint(seen);
}

static void learn(const Place* place, const GfLog* log) {
    const GfText* text = &log->texts[place->now];
    Sighting seen = {place, log, text, place->variable->phrase, size_of(log, place->now), 0};
    Size size = seen.size;
    Case* extremes = place->profile->extremes;
    offer(&extremes[WIDEST], &seen, score_of(0, size.width, size.bytes, size.ink));
    offer(&extremes[NARROWEST], &seen, score_of(0, 0x7FFF - size.height, 0x7FFF - size.width, 0));
    offer(&extremes[LONGEST], &seen, score_of(0, size.bytes, size.width, size.ink));
    offer(&extremes[TALLEST], &seen, score_of(size.height, size.width, size.bytes, size.ink));
    offer_measures(&seen);
    add_to_bounds(&seen, offer_errors(&seen));
    if(place->is_noted) offer_new_bytes(&seen);
}

static const Place* measured_place;

static void visit_measure(Page* page, const GfLog* log) {
    if(page == &pages[measured_place->page])
        search->found(measured_place->page, log, swaps, swap_count, true);
}

/* The first subject that has a measure hands it to the host, whenever that subject is searched. */
static void hand_over_measures(const Place* place) {
    struct Owner {
        int32_t subject;
        uint32_t serial;
    };
    for(const Case* each = place->profile->cases; each && !ending; each = each->next) {
        if(!each->is_measure) continue;
        uint64_t hash = mix_two(each->look, each->phrase.key, search->language);
        struct Owner* owner = recall(hash);
        if(owner && (owner->subject != search->subject || owner->serial == subject_serial))
            continue;
        if(!owner && (owner = take(&store, sizeof *owner)))
            remember(hash, each->phrase.key, owner);
        if(!owner) return;
        *owner = (struct Owner){search->subject, subject_serial};
        measured_place = place;
        add_swap(place->variable->key, &each->phrase);
        draw_swaps(MEASURED, place->page, visit_measure);
    }
}

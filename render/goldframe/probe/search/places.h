/* Finds the variables of a page, and their texts in each later drawing of it. */

static bool is_gone(const GfText* text) {
    return gf_is_noted(text) && !text->ink;
}

static bool is_variable(const GfLog* log, int32_t index) {
    const GfText* text = &log->texts[index];
    int32_t asked = trace_of(log)->texts[index].asked;
    return asked != GF_NONE && text->language == search->language && varies(asked);
}

static uint64_t hash_string(const char* text) {
    uint64_t hash = 0;
    while(*text)
        hash = gf_mix(hash, *text++);
    return hash;
}

static const char* string_of(const GfLog* log, const GfText* text) {
    return text->chars == GF_NONE ? "" : log->chars + text->chars;
}

static uint64_t hash_callers(const GfLog* log, int32_t site) {
    uint64_t hash = 0;
    for(; site; site = log->sites[site].parent)
        if(log->sites[site].file != GF_NONE)
            hash = gf_mix(
                hash ^ hash_string(log->chars + log->sites[site].file), log->sites[site].line);
    return hash;
}

static uint64_t mix_two(uint64_t hash, int32_t a, int32_t b) {
    return gf_mix(hash, (int64_t)((uint64_t)(uint32_t)a << 32 | (uint32_t)b));
}

static uint64_t hash_box(const GfText* text, int32_t x, int32_t y) {
    uint64_t hash = mix_two(1, text->x - x, text->y - y);
    return mix_two(mix_two(hash, text->w, text->h), text->face, text->kind);
}

/* Of the string itself, whatever else the frame has. */
static bool is_own_error(const GfError* error, int32_t index) {
    return error->text == index && error->kind < GF_ERROR_LANGUAGE;
}

static uint64_t hash_outline(const GfLog* log, int32_t index, int32_t x, int32_t y) {
    const GfText* text = &log->texts[index];
    const GfTextTrace* trace = &trace_of(log)->texts[index];
    uint64_t hash = mix_two(hash_box(text, x, y), (int32_t)trace->hash, text->lines);
    hash = mix_two(mix_two(hash, text->need_w, text->need_h), text->first_shown, text->last_shown);
    hash =
        mix_two(mix_two(hash, text->ink_left, text->ink_top), text->ink_right, text->ink_bottom);
    return mix_two(hash, trace->end_dot - trace->first_dot, trace->clipped);
}

/* Equal for texts with the same string, box, ink and errors, as seen from x, y. */
static uint64_t hash_look(const GfLog* log, int32_t index, int32_t x, int32_t y) {
    const GfTrace* trace = trace_of(log);
    uint64_t hash = hash_outline(log, index, x, y);
    for(int32_t i = trace->texts[index].first_dot; i < trace->texts[index].end_dot; i++)
        hash = hash * 0x100000001B3u +
               (uint32_t)((trace->dots[i].y - y) * 8192 + trace->dots[i].x - x);
    for(const GfError* error = log->errors; error < log->errors + log->error_count; error++)
        if(is_own_error(error, index)) hash = mix_two(hash, error->kind, error->detail);
    return hash;
}

static bool awaits(const Place* place, int32_t asked) {
    return place->now == GF_NONE && !place->is_copy && place->variable->key == asked;
}

static Place* traced_copy_at(const Page* page, int32_t index) {
    Place* place = page->places;
    while(place && !(place->is_copy && place->is_traced && place->now == index))
        place = place->next_on_page;
    return place;
}

/* Sets each place's `now`. Returns a hash of all else that the page has. What is painted counts
 * only if some text reports its ink: otherwise it is that ink, and nothing can collide with it. */
static uint64_t locate_places(const Page* page, const GfLog* log) {
    const GfTrace* trace = trace_of(log);
    for(Place* place = page->places; place; place = place->next_on_page)
        place->now = place->is_copy && log->text_count == page->text_count ? place->text : GF_NONE;
    Place* first = page->places;
    uint64_t hash = 0;
    bool has_ink = false;
    for(int32_t index = 0; index < log->text_count; index++) {
        const GfText* text = &log->texts[index];
        has_ink |= !gf_is_noted(text);
        while(first && first->now != GF_NONE)
            first = first->next_on_page;
        Place* place = is_variable(log, index) && !text->copied && !is_gone(text) ? first : NULL;
        while(place && !awaits(place, trace->texts[index].asked))
            place = place->next_on_page;
        if(place) place->now = index;
        if(!place && page->has_copies) place = traced_copy_at(page, index);
        hash = gf_mix(hash, place ? place->text : (int64_t)hash_outline(log, index, 0, 0));
        hash = mix_two(hash, trace->layers[text->site], is_gone(text));
    }
    for(const GfError* error = log->errors; error < log->errors + log->error_count; error++)
        if(error->text == GF_NONE && error->kind <= GF_ERROR_FULL)
            hash = gf_mix(hash, error->kind);
    return has_ink ? gf_mix(hash, (int64_t)trace->paint_hash) : hash;
}

static Variable* variable_for(int32_t key, int32_t page, int32_t text) {
    Variable** link = &variables;
    for(; *link; link = &(*link)->next)
        if((*link)->key == key) return *link;
    if(++variable_count > MAX_VARIABLES) ending = OUT_OF_MEMORY;
    if(ending || !(*link = take(&scratch, sizeof **link))) return NULL;
    **link = (Variable){.key = key, .page = page, .text = text};
    return *link;
}

/* The one-line probe names no face, so only the same call at the same spot has the same font. */
static uint64_t hash_font(const GfLog* log, const GfText* text) {
    if(!gf_is_noted(text) && !text->copied) return mix_two(2, text->face, search->language);
    uint64_t hash = mix_two(hash_callers(log, text->site), text->y, search->language);
    return mix_two(hash, text->kind == GF_KIND_TO_EDGE ? 0 : text->x, text->face);
}

static Place* add_place(Variable* variable, Page* page, const GfLog* log, int32_t index) {
    const GfText* text = &log->texts[index];
    Place* place = variable ? take(&scratch, sizeof *place) : NULL;
    if(!place) return NULL;
    *place = (Place){
        .next_on_page = page->places,
        .next_of_variable = variable->places,
        .variable = variable,
        .page = (int32_t)(page - pages),
        .text = index,
        .call = trace_of(log)->texts[index].call,
        .box = hash_box(text, 0, 0),
        .look = hash_outline(log, index, 0, 0),
        .font = hash_font(log, text),
        .is_copy = text->copied,
        .is_traced = true,
        .is_noted = gf_is_noted(text),
        .is_scrolled = text->kind == GF_BOX_SCROLLING && text->first_shown,
    };
    return page->places = variable->places = place;
}

/* The last call for the same key, before the place's own, on its page. 0 if there is none. */
static int32_t call_before(const Place* place) {
    int32_t call = 0;
    for(const Place* other = pages[place->page].places; other; other = other->next_on_page)
        if(other->variable == place->variable && other->call < place->call && other->call > call)
            call = other->call;
    return call;
}

/* Whether the app formats the key more than once on the place's page, perhaps with other values.
 */
static bool has_twin(const Place* place) {
    for(const Place* other = pages[place->page].places; other; other = other->next_on_page)
        if(other->variable == place->variable && other->call != place->call) return true;
    return false;
}

static int32_t first_untraced_text(const GfLog* log) {
    int32_t index = 0;
    while(index < log->text_count - 1 && log->texts[index].key != GF_NONE &&
          !log->texts[index].copied)
        index++;
    return index;
}

static void list_loose_keys(Page* page, const GfLog* log) {
    const GfTrace* trace = trace_of(log);
    for(int32_t i = 0; i < trace->loose_count; i++) {
        if(!varies(trace->loose_keys[i])) continue;
        Variable* variable =
            variable_for(trace->loose_keys[i], (int32_t)(page - pages), first_untraced_text(log));
        if(!page->hashes)
            page->hashes = take(&scratch, sizeof(uint32_t) * (size_t)log->text_count);
        if(!variable || !page->hashes) return;
        variable->is_loose = true;
    }
    for(int32_t index = 0; page->hashes && index < log->text_count; index++)
        page->hashes[index] = trace->texts[index].hash;
}

/* Backwards, so that the page's list is in the order of drawing. */
static void list_places(Page* page, const GfLog* log) {
    *page = (Page){.text_count = log->text_count};
    for(int32_t index = log->text_count - 1; index >= 0; index--) {
        if(!is_variable(log, index)) continue;
        int32_t asked = trace_of(log)->texts[index].asked, number = (int32_t)(page - pages);
        Variable* variable = variable_for(asked, number, index);
        if(!variable) return;
        if(variable->page == number) variable->text = index;
        page->has_copies |= log->texts[index].copied;
        if(is_gone(&log->texts[index])) variable->conduct = MOVER;
        if(!is_gone(&log->texts[index])) add_place(variable, page, log, index);
    }
    list_loose_keys(page, log);
    page->surroundings = locate_places(page, log);
}

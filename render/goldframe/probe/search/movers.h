/* Searches the variables that change more than their own texts. Nothing is known of what they do
 * in another frame, so each frame is drawn with each of their phrases. */

static Variable* mover;
static bool has_effect;

/* The text that changes with a loose key is taken for a copy of it. */
static void visit_loose(Page* page, const GfLog* log) {
    if(!page->hashes) return;
    has_effect |= !drawing.is_as_shown;
    for(int32_t index = 0; index < log->text_count && log->text_count == page->text_count;
        index++) {
        const GfText* text = &log->texts[index];
        if(page->hashes[index] == trace_of(log)->texts[index].hash) continue;
        if(text->key != GF_NONE && !text->copied) continue;
        const Place* own = traced_copy_at(page, index);
        if(own && own->variable == mover && text->copied) continue;
        has_effect = true;
        Place* place = mover->places ? NULL : add_place(mover, page, log, index);
        if(!place) continue;
        place->is_copy = true;
        place->is_traced = false;
        mover->page = place->page;
        mover->text = index;
    }
}

/* A text that no translation has shows whether anything is made of a loose key. */
static void place_loose_variables(void) {
    for(mover = variables; mover; mover = mover->next) {
        if(!mover->is_loose || mover->conduct == MOVER) continue;
        Phrase phrase = phrase_at(mover->key, 0);
        char* digits = add_swap(mover->key, &phrase)->digits;
        for(int32_t i = 0; i < 9; i++)
            digits[i] = (char)('1' + i);
        has_effect = false;
        has_effect |= !draw_swaps(MEASURED, page_count - 1, visit_loose);
        mover->conduct = has_effect ? MOVER : mover->places ? STEADY : IDLE;
    }
}

static bool is_drawn_at_all(const Place* place, const GfLog* log) {
    for(int32_t index = 0; index < log->text_count; index++)
        if(trace_of(log)->texts[index].asked == place->variable->key) return true;
    return false;
}

/* A shorter text may have been scrolled out of view. */
static void follow_mover(Place* place, const GfLog* log) {
    if(place->is_copy && place->is_traced &&
       (place->now == GF_NONE || log->texts[place->now].key == GF_NONE))
        doubt(mover, GF_DOUBT_COPY_CHANGED, 0);
    if(!place->is_copy && !place->is_scrolled && !is_drawn_at_all(place, log))
        doubt(mover, GF_DOUBT_NOT_DRAWN, 0);
    if(place->now != GF_NONE && place->profile) learn(place, log);
}

static void keep_page(Page* page, const GfLog* log) {
    int32_t bytes = GF_ROW_BYTES(search->width) * search->height;
    if(scratch.used > ARENA_BYTES / 8 / 2) return; /* then movers are taken to change anything */
    page->rows = take(&scratch, (size_t)bytes);
    page->outlines = take(&scratch, sizeof(Outline) * (size_t)page->text_count);
    for(int32_t i = 0; i < bytes && !ending; i++)
        page->rows[i] = log->rows[i];
    for(int32_t i = 0; i < least(page->text_count, log->text_count) && !ending; i++)
        page->outlines[i] = (Outline){hash_outline(log, i, 0, 0), ink_of(&log->texts[i])};
}

static bool differ_at(const uint8_t* row, const uint8_t* other, int32_t x) {
#if GF_COLOUR
    return gf_colour_at(row, x) != gf_colour_at(other, x);
#else
    return (row[x / 8] ^ other[x / 8]) << x % 8 & 0x80;
#endif
}

/* Stretches the bounds round each pixel and each text that is not as the scene drew it. */
static void note_changes(Bounds* changes, const Page* page, const GfLog* log) {
    if(!page->outlines || log->text_count != page->text_count) {
        stretch(changes, -FAR, -FAR, FAR, FAR);
        return;
    }
    int32_t stride = GF_ROW_BYTES(search->width);
    for(int32_t y = 0; y < search->height; y++) {
        const uint8_t *was = page->rows + y * stride, *now = log->rows + y * stride;
        if(!__builtin_memcmp(was, now, (size_t)stride)) continue;
        for(int32_t x = 0; x < search->width; x++)
            if(differ_at(was, now, x)) stretch(changes, x, y, x + 1, y + 1);
    }
    for(int32_t i = 0; i < log->text_count; i++) {
        if(page->outlines[i].hash == hash_outline(log, i, 0, 0)) continue;
        Bounds was = page->outlines[i].ink, now = ink_of(&log->texts[i]);
        stretch(changes, was.left, was.top, was.right, was.bottom);
        stretch(changes, now.left, now.top, now.right, now.bottom);
    }
}

/* A steady variable was searched as the scene drew its surroundings, and holds only there. */
static void visit_mover(Page* page, const GfLog* log) {
    report(page, log);
    note_changes(&mover->changes, page, log);
    for(Place* place = page->places; place; place = place->next_on_page) {
        Variable* variable = place->variable;
        if(variable == mover) follow_mover(place, log);
        if(variable->conduct != STEADY || (variable->is_entangled && mover->is_entangled))
            continue;
        if(place->now == GF_NONE || hash_outline(log, place->now, 0, 0) != place->look ||
           has_contact(place, log))
            variable->is_entangled = mover->is_entangled = true;
    }
}

static void search_mover(void) {
    bool reports_ink = false;
    for(Place* place = mover->places; place; place = place->next_of_variable) {
        place->profile = new_profile(NULL);
        place->x = place->y = 0;
        reports_ink |= !place->is_noted;
    }
    list_phrases(mover, FEW_PHRASES);
    mover->changes = NOWHERE;
    for(mover->is_chosen = true; advance_chosen();)
        draw(JUDGED, page_count - 1, visit_mover);
    mover->is_chosen = false;
    if(ending) return;
    if(mover->phrases.is_shortlist && reports_ink)
        doubt(mover, GF_DOUBT_NEAR_INK, count_family(mover->key));
    for(const Place* place = mover->places; place && !ending; place = place->next_of_variable)
        hand_over_measures(place);
}

/* A variable has one slot, and one more for each further call on the page that formats it. */
static int32_t count_slots(const Variable* variable) {
    int32_t slots = 1;
    for(const Place* place = variable->places; place; place = place->next_of_variable)
        slots += call_before(place) > 0;
    return slots;
}

/* The first swap that is due counts, so the one for all other calls comes last. */
static void add_combination(int32_t index) {
    for(const Variable* each = variables; each; each = each->next) {
        if(!each->is_entangled) continue;
        const Phrases* list = &each->phrases;
        for(const Place* place = each->places; place; place = place->next_of_variable) {
            if(!call_before(place) || list->count == 1) continue;
            GfSwap* swap = add_swap(each->key, &list->items[index % list->count]);
            swap->first_call = call_before(place) + 1;
            swap->last_call = place->call;
            index /= list->count;
        }
        add_swap(each->key, &list->items[index % list->count]);
        index /= list->count;
    }
}

static void draw_every_combination(int32_t count) {
    for(int32_t index = 0; index < count && !ending; index++) {
        add_combination(index);
        drawings_in_sight = count - index;
        draw_swaps(JUDGED, page_count - 1, report);
    }
}

/* A variable that no place has drawn keeps the app's own phrase. */
static void give_widest(Variable* variable) {
    if(variable->places && variable->places->profile->extremes[WIDEST].score >= 0)
        variable->phrase = widest_of(variable->places);
}

static void draw_with_others_widest(Variable* swept) {
    swept->cursor = 0;
    for(swept->is_chosen = true; advance_chosen();) {
        for(Variable* each = variables; each; each = each->next) {
            if(each->is_entangled && each != swept) give_widest(each);
        }
        draw(JUDGED, page_count - 1, report);
    }
    swept->is_chosen = false;
}

/* Movers, and the steady variables that they disturb, are drawn with each other's phrases. */
static void search_combinations(void) {
    int32_t slots = 0;
    double count = 1;
    for(const Variable* each = variables; each; each = each->next)
        slots += each->is_entangled ? count_slots(each) : 0;
    if(slots < 2) return;
    for(Variable* each = variables; each; each = each->next) {
        if(!each->is_entangled) continue;
        list_phrases(each, FEW_PHRASES);
        for(int32_t slot = count_slots(each); slot > 0; slot--)
            count *= each->phrases.count;
    }
    if(count <= FEW_PHRASES) draw_every_combination((int32_t)count);
    for(Variable* each = variables; each && count > FEW_PHRASES && !ending; each = each->next) {
        if(each->is_entangled) draw_with_others_widest(each);
        if(each->is_entangled && each->conduct == MOVER) doubt(each, GF_DOUBT_COMBINATIONS, count);
    }
}

/* Movers whose changes lie apart cannot collide, nor move the same thing. */
static void entangle_neighbours(void) {
    for(Variable* one = variables; one; one = one->next) {
        one->is_entangled |= one->conduct == MOVER && count_slots(one) > 1;
        for(Variable* other = one->next; other && one->conduct == MOVER; other = other->next) {
            Bounds both = overlap_of(one->changes, other->changes);
            if(other->conduct == MOVER && both.left <= both.right && both.top <= both.bottom)
                one->is_entangled = other->is_entangled = true;
        }
    }
}

/* They may still add up, as in a layout that takes another row when two are wide. */
static void draw_movers_widest(void) {
    for(Variable* each = variables; each; each = each->next)
        if(each->conduct == MOVER) give_widest(each);
    draw(JUDGED, page_count - 1, report);
}

static void search_movers(void) {
    int32_t movers = 0;
    for(Variable* each = variables; each; each = each->next) {
        each->is_chosen = false;
        movers += each->conduct == MOVER;
    }
    if(movers > 1) draw(JUDGED, page_count - 1, keep_page);
    for(mover = variables; mover && !ending; mover = mover->next)
        if(mover->conduct == MOVER) search_mover();
    if(ending || !movers) return;
    if(movers > 1) draw_movers_widest();
    entangle_neighbours();
    search_combinations();
}

/* Searches the variables that change nothing but their own texts.
 *
 * All are swapped at once for as long as no box moves. Otherwise one may have moved another's, so
 * they take turns, and a variable that changes anything else is left to search_movers(). */

static bool is_alone, is_unsteady, is_misled, is_judged, has_errors, looks_for_contact;

/* Returns whether the page is as it would be if the chosen variables were steady. */
static bool check_steady(const Page* page, const GfLog* log) {
    is_unsteady |= !drawing.is_as_shown;
    for(const Place* place = page->places; place && !is_unsteady; place = place->next_on_page) {
        if(!place->is_traced) continue; /* it is among the surroundings */
        if(place->now == GF_NONE || log->texts[place->now].key == GF_NONE)
            is_unsteady = true;
        else if(!place->variable->phrase)
            is_unsteady = hash_outline(log, place->now, 0, 0) != place->look;
        else if(!is_alone)
            is_unsteady = hash_box(&log->texts[place->now], 0, 0) != place->box;
    }
    return !is_unsteady;
}

static Place* explorer_of(const Place* like) {
    for(Place* place = like->variable->places; place; place = place->next_of_variable)
        if(place->explores && place->signature == like->signature) return place;
    return NULL;
}

/* Places that draw the family's first phrase alike share a profile, until a case shows otherwise.
 */
static void visit_first_phrase(Page* page, const GfLog* log) {
    if(!check_steady(page, log)) return;
    for(Place* place = page->places; place && !ending; place = place->next_on_page) {
        if(!place->variable->is_chosen) continue;
        const GfText* text = &log->texts[place->now];
        place->x = text->x;
        place->y = text->y;
        place->signature = hash_look(log, place->now, text->x, text->y) ^ place->font;
        place->signature = gf_mix(place->signature, message_of(place->variable->key)->family);
        place->profile = place->distrusts ? NULL : recall(place->signature);
        const Place* explorer = place->profile || place->distrusts ? NULL : explorer_of(place);
        if(explorer) place->profile = explorer->profile;
        if((place->explores = !place->profile)) place->profile = new_profile(text);
    }
}

static void find_profiles(void) {
    Phrase* firsts = take(&scratch, sizeof(Phrase) * (size_t)variable_count);
    for(Variable* each = variables; each && firsts; each = each->next) {
        if(!each->is_chosen) continue;
        *firsts = phrase_at(member_of(each->key, 0), 0);
        each->phrase = firsts++;
        for(Place* place = each->places; place; place = place->next_of_variable)
            place->explores = false;
    }
    is_unsteady |= !draw(MEASURED, page_count - 1, visit_first_phrase);
}

static void visit_exploration(Page* page, const GfLog* log) {
    if(!check_steady(page, log)) return;
    for(const Place* place = page->places; place; place = place->next_on_page)
        if(place->explores && place->variable->phrase) learn(place, log);
}

/* A profile that has a doubt is not shared, so that each subject tells of it. */
static void keep_profiles(const Variable* variable) {
    for(const Place* place = variable->places; place; place = place->next_of_variable) {
        if(!place->explores) continue;
        place->profile->is_hull |= variable->phrases.is_shortlist;
        if(!variable->doubts) remember(place->signature, variable->key, place->profile);
    }
}

/* Reports nothing, so that a frame's findings do not depend on whether it was the first. */
static void explore(void) {
    int32_t last_page = GF_NONE;
    for(Variable* each = variables; each; each = each->next) {
        each->cursor = INT32_MAX;
        for(const Place* place = each->places; place && each->is_chosen;
            place = place->next_of_variable) {
            if(!place->explores) continue;
            last_page = (int32_t)most(last_page, place->page);
            list_phrases(each, FEW_PHRASES);
        }
    }
    while(!is_unsteady && advance_chosen())
        is_unsteady |= !draw(MEASURED, last_page, visit_exploration);
    for(const Variable* each = variables; each && !is_unsteady && !ending; each = each->next)
        if(each->is_chosen) keep_profiles(each);
}

static const Case* case_for(const Profile* profile, const Phrase* phrase) {
    for(const Case* each = profile->extremes; each < profile->extremes + EXTREMES; each++)
        if(each->score >= 0 && is_same_phrase(&each->phrase, phrase)) return each;
    for(const Case* each = profile->cases; each; each = each->next)
        if(!each->is_measure && is_same_phrase(&each->phrase, phrase)) return each;
    return NULL;
}

static void visit_case(Page* page, const GfLog* log) {
    if(is_judged) report(page, log);
    has_errors |= log->error_count > 0;
    if(!check_steady(page, log)) return;
    for(Place* place = page->places; place; place = place->next_on_page) {
        const Phrase* phrase = place->variable->phrase;
        const Case* due = phrase ? case_for(place->profile, phrase) : NULL;
        if(due && due->look != hash_look(log, place->now, place->x, place->y))
            is_misled = place->distrusts = true;
    }
    if(looks_for_contact) find_contacts(page, log);
}

static void append_case(Phrases* list, const Case* each) {
    for(int32_t i = 0; i < list->count; i++)
        if(is_same_phrase(&list->items[i], &each->phrase)) return;
    if(each->score >= 0 && !each->is_measure) append(list, each->phrase);
}

/* The widest comes first. */
static Phrases list_cases(const Variable* variable) {
    Phrases list = begin_list();
    const Profile* last = NULL;
    for(const Place* place = variable->places; place; place = place->next_of_variable) {
        if(place->profile == last) continue;
        last = place->profile;
        for(int32_t i = 0; i < EXTREMES; i++)
            append_case(&list, &last->extremes[i]);
        for(const Case* each = last->cases; each; each = each->next)
            append_case(&list, each);
    }
    return list;
}

static void draw_case(int32_t round, bool judged) {
    for(Variable* each = variables; each; each = each->next)
        if(each->is_chosen && round < each->cases.count) each->phrase = &each->cases.items[round];
    is_judged = judged;
    has_errors = false;
    looks_for_contact = !round && !is_alone;
    is_unsteady |= !draw(judged, page_count - 1, visit_case);
}

/* Collisions are left to the footprints, so a later case is judged only if it has some error. */
static void draw_cases(void) {
    int32_t rounds = 1;
    for(Variable* each = variables; each; each = each->next) {
        if(each->is_chosen) each->cases = list_cases(each);
        if(each->is_chosen) rounds = (int32_t)most(rounds, each->cases.count);
    }
    for(int32_t round = 0; round < rounds && !is_unsteady && !ending; round++) {
        draw_case(round, !round);
        if(round && has_errors) draw_case(round, JUDGED);
    }
}

/* A place that was misled explores for itself, and is misled again only if the app has a memory.
 */
static bool search_chosen(bool alone) {
    is_alone = alone;
    is_unsteady = false;
    is_misled = true;
    for(int32_t turn = 0; turn < 3 && is_misled && !is_unsteady && !ending; turn++) {
        is_misled = false;
        pairs = NULL;
        for(Variable* each = variables; each; each = each->next)
            each->has_contact = false;
        find_profiles();
        if(!is_unsteady && !ending) explore();
        if(!is_unsteady && !ending) draw_cases();
    }
    return !is_unsteady && !is_misled && !ending;
}

static const Place* twin;

static void visit_twin(Page* page, const GfLog* log) {
    for(const Place* place = page->places; place; place = place->next_on_page)
        if(place->page == twin->page && place->call != twin->call && place->is_traced)
            is_unsteady |=
                place->now == GF_NONE || hash_outline(log, place->now, 0, 0) != place->look;
}

/* A key has had the same phrase in all its places so far, which hides it if one moves another. */
static bool are_twins_independent(const Variable* variable) {
    for(twin = variable->places; twin && !is_unsteady; twin = twin->next_of_variable) {
        const Page* page = &pages[twin->page];
        if(!has_twin(twin) || (twin->page && page[-1].surroundings == page->surroundings))
            continue;
        for(int32_t extreme = WIDEST; extreme <= NARROWEST; extreme++) {
            const Case* each = &twin->profile->extremes[extreme];
            if(each->score < 0) continue;
            GfSwap* swap = add_swap(variable->key, &each->phrase);
            swap->first_call = call_before(twin) + 1;
            swap->last_call = twin->call;
            draw_swaps(MEASURED, twin->page, visit_twin);
        }
    }
    return !is_unsteady;
}

static void visit_widest(Page* page, const GfLog* log) {
    report(page, log);
    find_contacts(page, log);
}

static void search_in_turns(void) {
    for(Variable* each = variables; each; each = each->next)
        each->is_chosen = false;
    for(Variable* each = variables; each; each = each->next) {
        if(each->conduct != STEADY) continue;
        each->is_chosen = true;
        if(!search_chosen(true) || !are_twins_independent(each)) each->conduct = MOVER;
        each->is_chosen = false;
    }
    bool has_steady = false;
    for(Variable* each = variables; each; each = each->next) {
        has_steady |= each->conduct == STEADY;
        if(each->conduct == STEADY && each->cases.count) each->phrase = each->cases.items;
    }
    if(has_steady) draw(JUDGED, page_count - 1, visit_widest);
}

static void search_steady_variables(void) {
    bool has_steady = false;
    for(Variable* each = variables; each; each = each->next)
        has_steady |= each->is_chosen = each->conduct == STEADY;
    if(!has_steady) return;
    if(!search_chosen(false)) search_in_turns();
    draw_contacts();
    draw_pairs();
    for(const Variable* each = variables; each && !ending; each = each->next)
        for(const Place* place = each->places; place; place = place->next_of_variable)
            if(each->conduct == STEADY) hand_over_measures(place);
}

/* Whether some phrase of a steady variable could collide with what a judged drawing has.
 *
 * A phrase collides only where it has ink, and a profile's footprint has the ink of them all. So a
 * footprint that is clear of other ink is proof. One that is not has its phrases drawn. */

enum { MAX_MEETINGS = 4 };

/* Two places whose footprints meet, and the phrases with which they do. */
typedef struct Pair {
    struct Pair* next;
    const Place *earlier, *later;
    const Phrase* phrases[MAX_MEETINGS][2];
    int32_t count;
} Pair;

static Pair* pairs;

static bool is_ink(const GfLog* log, int32_t x, int32_t y) {
    return log->rows[y * ((search->width + 7) / 8) + (x >> 3)] >> (~x & 7) & 1;
}

/* All that a place's ink can reach, and a margin, as far as that is on the screen. */
static Bounds reach_of(const Place* place, int32_t margin) {
    const Profile* profile = place->profile;
    Bounds ink = profile->ink;
    if(profile->is_hull && profile->wraps && ink.left < ink.right)
        stretch(&ink, profile->boxes.left, ink.top, profile->boxes.right, ink.bottom);
    return (Bounds){
        (int32_t)most(0, (int64_t)place->x + ink.left - margin),
        (int32_t)most(0, (int64_t)place->y + ink.top - margin),
        (int32_t)least(search->width, (int64_t)place->x + ink.right + margin),
        (int32_t)least(search->height, (int64_t)place->y + ink.bottom + margin),
    };
}

static Bounds ink_of(const GfText* text) {
    Bounds ink = NOWHERE;
    int64_t x = text->x, y = text->y;
    if(text->ink_left < text->ink_right)
        stretch(
            &ink, x + text->ink_left, y + text->ink_top, x + text->ink_right,
            y + text->ink_bottom);
    return ink;
}

static Bounds overlap_of(Bounds a, Bounds b) {
    return (Bounds){
        (int32_t)most(a.left, b.left),
        (int32_t)most(a.top, b.top),
        (int32_t)least(a.right, b.right),
        (int32_t)least(a.bottom, b.bottom),
    };
}

static bool is_under_later_layer(const Place* place, const GfLog* log, int32_t x, int32_t y) {
    const GfTrace* trace = trace_of(log);
    int32_t owner = trace->owners[y * search->width + x];
    return trace->layers[owner] > trace->layers[log->texts[place->now].site];
}

static const Phrase* widest_of(const Place* place) {
    return &place->profile->extremes[WIDEST].phrase;
}

/* A phrase that has ink at this pixel of the screen, or in a hull the widest, which may have. */
static const Phrase* witness_at(const Place* place, int32_t x, int32_t y) {
    const Profile* profile = place->profile;
    if(!is_within(reach_of(place, 0), x, y)) return NULL;
    const Phrase** pixel = footprint_at(profile, x - place->x, y - place->y);
    if(pixel && *pixel) return *pixel;
    return profile->is_hull ? widest_of(place) : NULL;
}

/* What a later layer fills stays hidden. What one of its texts covers may not, with another
 * phrase. */
static bool is_hidden(const Place* place, const GfLog* log, int32_t x, int32_t y) {
    int32_t owner = trace_of(log)->owners[y * search->width + x];
    bool is_text = log->sites[owner].line == GF_NONE;
    return !is_text && is_under_later_layer(place, log, x, y);
}

static const Phrase* witness_near(const Place* place, const GfLog* log, int32_t x, int32_t y) {
    for(int32_t near = 0; near < 9; near++) {
        int32_t near_x = x + near % 3 - 1, near_y = y + near / 3 - 1;
        const Phrase* witness = witness_at(place, near_x, near_y);
        if(witness && !is_hidden(place, log, near_x, near_y)) return witness;
    }
    return NULL;
}

static bool shows_stroke(const GfLog* log, Bounds near, uint32_t stroke, unsigned colours) {
    for(int32_t y = near.top; y < near.bottom; y++)
        for(int32_t x = near.left; x < near.right; x++)
            if(trace_of(log)->strokes[y * search->width + x] == stroke &&
               (GF_COLOUR || !(colours >> is_ink(log, x, y) & 1)))
                return true;
    return false;
}

/* Whatever lies under the text's own ink must be the background that shows round it. */
static bool hides_something(const Place* place, const GfLog* log, Bounds near) {
    const GfTrace* trace = trace_of(log);
    const GfTextTrace* own = &trace->texts[place->now];
    uint32_t background = own->stroke;
    for(const GfDot* dot = trace->dots + own->first_dot; dot < trace->dots + own->end_dot; dot++) {
        if(dot->under == background || dot->under == own->stroke) continue;
        if(!is_within(near, dot->x, dot->y) || is_hidden(place, log, dot->x, dot->y)) continue;
        if(!shows_stroke(log, near, background = dot->under, place->colours)) return true;
    }
    return false;
}

#if GF_COLOUR
/* What lies round the ink must be one background, in which the text's colour is nowhere. */
static bool meets_ink(Place* place, const GfLog* log) {
    const GfTrace* trace = trace_of(log);
    const GfTextTrace* own = &trace->texts[place->now];
    Bounds near = reach_of(place, 1);
    int32_t ground = GF_NONE;
    for(int32_t y = near.top; y < near.bottom; y++)
        for(int32_t x = near.left, i = y * search->width + x; x < near.right; x++, i++) {
            if(trace->strokes[i] == own->stroke || is_under_later_layer(place, log, x, y))
                continue;
            if(trace->strokes[i] > own->stroke && witness_at(place, x, y)) return true;
            bool is_alike = gf_is_alike(gf_colour_at(log->rows, i), own->colour);
            if((trace->owners[i] == ground && !is_alike) || !witness_near(place, log, x, y))
                continue;
            if(is_alike || ground != GF_NONE) return true;
            ground = trace->owners[i];
        }
    return !log->texts[place->now].ink || hides_something(place, log, near);
}
#else
/* Bit 0 is set if the text has a blank pixel in the frame; bit 1, if one of ink. */
static unsigned colours_of(const Place* place, const GfLog* log) {
    const GfTrace* trace = trace_of(log);
    const GfTextTrace* own = &trace->texts[place->now];
    unsigned colours = 0;
    for(const GfDot* dot = trace->dots + own->first_dot; dot < trace->dots + own->end_dot; dot++)
        if(trace->strokes[dot->y * search->width + dot->x] == own->stroke)
            colours |= 1u << is_ink(log, dot->x, dot->y);
    return colours;
}

/* If none of the text shows, it is taken to stand out from a background of one colour. */
static bool meets_ink(Place* place, const GfLog* log) {
    const GfTrace* trace = trace_of(log);
    uint32_t own = trace->texts[place->now].stroke;
    Bounds near = reach_of(place, 1);
    unsigned met = 0;
    place->colours = colours_of(place, log);
    for(int32_t y = near.top; y < near.bottom; y++)
        for(int32_t x = near.left; x < near.right; x++) {
            uint32_t stroke = trace->strokes[y * search->width + x];
            unsigned colour = 1u << is_ink(log, x, y);
            if(stroke == own || (stroke < own && met & colour)) continue;
            if(is_under_later_layer(place, log, x, y)) continue;
            if(stroke > own && witness_at(place, x, y)) return true;
            if(!(met & colour) && witness_near(place, log, x, y)) met |= colour;
        }
    return met == 3 || met & place->colours || hides_something(place, log, near);
}
#endif

/* Ink under a later layer's text may still touch that text. */
static bool meets_text(const Place* place, const GfLog* log) {
    Bounds near = reach_of(place, !place->is_noted);
    int32_t layer = trace_of(log)->layers[log->texts[place->now].site];
    for(int32_t index = 0; index < log->text_count; index++) {
        const GfText* text = &log->texts[index];
        if(index == place->now || gf_is_noted(text) != place->is_noted) continue;
        if(!place->is_noted && trace_of(log)->layers[text->site] <= layer) continue;
        Bounds both = overlap_of(near, ink_of(text));
        if(both.left >= both.right || both.top >= both.bottom) continue;
        if(place->is_noted) { /* lines that are set tight share a row or two */
            int64_t height = least(text->need_h, log->texts[place->now].need_h);
            if(2 * (both.bottom - both.top) > height) return true;
            continue;
        }
        for(int32_t row = both.top; row < both.bottom; row++)
            for(int32_t column = both.left; column < both.right; column++)
                if(witness_near(place, log, column, row)) return true;
    }
    return false;
}

static bool has_contact(Place* place, const GfLog* log) {
    Bounds boxes = place->profile->boxes;
    int64_t x = place->x, y = place->y;
    if(!is_on_screen(x + boxes.left, y + boxes.top, x + boxes.right, y + boxes.bottom))
        return true;
    return (!place->is_noted && meets_ink(place, log)) || meets_text(place, log);
}

static void add_meeting(Pair* pair, const Phrase* earlier, const Phrase* later) {
    for(int32_t i = 0; i < pair->count; i++)
        if(pair->phrases[i][0] == earlier && pair->phrases[i][1] == later) return;
    pair->phrases[pair->count][0] = earlier;
    pair->phrases[pair->count++][1] = later;
}

/* Texts of unlike colours collide only where one covers the other. Those of the one-line probe are
 * rectangles, which run into each other first when they are widest. */
static void find_meetings(const Place* earlier, const Place* later, const GfLog* log) {
    Bounds both = overlap_of(reach_of(earlier, 1), reach_of(later, 0));
    bool may_touch = (earlier->colours ^ later->colours) != 3;
    Pair pair = {pairs, earlier, later, {{0}}, 0};
    if(later->is_noted && both.left < both.right && both.top < both.bottom)
        add_meeting(&pair, widest_of(earlier), widest_of(later));
    for(int32_t y = both.top; y < both.bottom && !later->is_noted; y++)
        for(int32_t x = both.left; x < both.right && pair.count < MAX_MEETINGS; x++) {
            const Phrase* second = witness_at(later, x, y);
            if(!second || is_hidden(later, log, x, y)) continue;
            const Phrase* first =
                may_touch ? witness_near(earlier, log, x, y) : witness_at(earlier, x, y);
            if(first && (may_touch || !is_hidden(earlier, log, x, y)))
                add_meeting(&pair, first, second);
        }
    Pair* kept = pair.count ? take(&scratch, sizeof pair) : NULL;
    if(!kept) return;
    *kept = pair;
    pairs = kept;
}

static bool is_in_view(const Place* place) {
    return place->variable->conduct == STEADY && place->now != GF_NONE;
}

/* One formatted string that is drawn twice has the same phrase in both places. */
static void find_contacts(Page* page, const GfLog* log) {
    for(Place* place = page->places; place; place = place->next_on_page)
        if(is_in_view(place)) place->variable->has_contact |= has_contact(place, log);
    for(Place* place = page->places; place; place = place->next_on_page)
        for(Place* later = place->next_on_page; later; later = later->next_on_page) {
            if(!is_in_view(place) || !is_in_view(later) || place->is_noted != later->is_noted)
                continue;
            Pair* before = pairs;
            find_meetings(place, later, log);
            if(place->call != later->call || pairs == before) continue;
            place->variable->has_contact = true;
            pairs = before;
        }
}

/* Two places of one key are told apart by the calls that format them. */
static void draw_meeting(const Pair* pair, int32_t index) {
    bool is_in_order = pair->earlier->call < pair->later->call;
    for(int32_t turn = 0; turn < 2; turn++) {
        int32_t which = is_in_order ? turn : !turn;
        const Place* place = which ? pair->later : pair->earlier;
        GfSwap* swap = add_swap(place->variable->key, pair->phrases[index][which]);
        if(!turn && pair->earlier->variable == pair->later->variable)
            swap->last_call = place->call;
    }
    draw_swaps(JUDGED, pair->later->page, report);
}

static void draw_pairs(void) {
    for(; pairs && !ending; pairs = pairs->next) {
        Variable *earlier = pairs->earlier->variable, *later = pairs->later->variable;
        earlier->collides = later->collides = false;
        for(int32_t i = 0; i < pairs->count && !(earlier->collides && later->collides); i++)
            draw_meeting(pairs, i);
        if(!(earlier->collides && later->collides) && !pairs->later->is_noted && !ending)
            doubt_text(pairs->later->page, pairs->later->text, GF_DOUBT_NEAR_INK, 0);
    }
}

/* Once a key with many phrases has collided, the rest would only say so again. */
static void skip_collided_keys(void) {
    enum { WORTH_SKIPPING = 128 };
    for(Variable* each = variables; each; each = each->next) {
        if(!each->is_chosen || !each->collides || !each->cursor) continue;
        const Phrases* list = &each->phrases;
        int32_t key = list->items[each->cursor - 1].key;
        each->collides = false;
        if(count_phrases(key) <= WORTH_SKIPPING) continue;
        each->has_contact = false; /* it is settled */
        while(each->cursor < list->count && list->items[each->cursor].key == key)
            each->cursor++;
    }
}

/* One variable at a time, so that what it collides with is what the scene drew. */
static void draw_contacts(void) {
    for(Variable* each = variables; each; each = each->next)
        each->is_chosen = false;
    for(Variable* each = variables; each; each = each->next) {
        if(each->conduct != STEADY || !each->has_contact) continue;
        bool is_noted = each->places->is_noted;
        list_phrases(each, is_noted ? FEW_PHRASES : MANY_PHRASES);
        each->is_chosen = true;
        for(each->collides = false; advance_chosen(); skip_collided_keys())
            draw(JUDGED, page_count - 1, report);
        each->is_chosen = false;
        if(each->has_contact && each->phrases.is_shortlist && !is_noted && !ending)
            doubt(each, GF_DOUBT_NEAR_INK, count_family(each->key));
    }
}

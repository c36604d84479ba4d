/* Has the host draw the subject with other phrases, and shows each page to a visitor. */

typedef void (*Visitor)(Page* page, const GfLog* log);
enum { MEASURED, JUDGED };

static GfSwap swaps[MAX_VARIABLES + 16];
static int32_t swap_count;

static struct {
    Visitor visit;
    int32_t next_page, last_page;
    bool is_survey;
    bool is_as_shown; /* on the page being visited, nothing has changed but the places' texts */
} drawing;

static int32_t drawings_made, drawings_in_sight, drawings_granted;

static GfSwap* add_swap(int32_t key, const Phrase* phrase) {
    GfSwap* swap = &swaps[swap_count++];
    *swap = (GfSwap){.from = key, .to = phrase->key};
    for(int32_t i = 0; i < GF_LOG_VALUES; i++)
        swap->values[i] = phrase->values[i];
    return swap;
}

static bool has_patience(void) {
    if(drawings_granted <= 0)
        drawings_granted = search->patience(drawings_made, drawings_in_sight);
    if(drawings_granted-- <= 0) ending = TOO_SLOW;
    drawings_made++;
    drawings_in_sight -= drawings_in_sight > 0;
    return !ending;
}

int32_t gf_search_page(const GfLog* log) {
    Page* page = &pages[drawing.next_page];
    if(drawing.is_survey)
        page_count++;
    else
        drawing.is_as_shown = locate_places(page, log) == page->surroundings;
    drawing.visit(page, log);
    return drawing.next_page++ < drawing.last_page && !ending;
}

/* Draws with the swaps that were added, and drops them. Returns whether each page was reached. */
static bool draw_swaps(int32_t judged, int32_t last_page, Visitor visit) {
    drawing.visit = visit;
    drawing.next_page = 0;
    drawing.last_page = last_page;
    if(!ending && has_patience()) {
        if(search->render)
            gf_search_page(search->render(search->renderer, swaps, swap_count, judged));
        else if(!search->replay(swaps, swap_count, judged))
            ending = STOPPED;
    }
    swap_count = 0;
    return drawing.next_page > last_page;
}

/* Draws each variable with its `phrase`. */
static bool draw(int32_t judged, int32_t last_page, Visitor visit) {
    for(const Variable* each = variables; each; each = each->next)
        if(each->phrase) add_swap(each->key, each->phrase);
    bool is_whole = draw_swaps(judged, last_page, visit);
    for(Variable* each = variables; each; each = each->next)
        each->phrase = NULL;
    return is_whole;
}

static void draw_survey(const GfLog* shown, Visitor visit) {
    drawings_made = drawings_in_sight = swap_count = 0;
    drawing.is_survey = true;
    drawing.visit = visit;
    drawing.next_page = 0;
    if(shown)
        gf_search_page(shown);
    else
        draw_swaps(JUDGED, MAX_PAGES - 1, visit);
    drawing.is_survey = false;
}

/* How a phrase came out in one place. */
typedef struct {
    bool is_drawn;
    int32_t width, height, lines, bytes, ink;
} Size;

static Size size_of(const GfLog* log, int32_t index) {
    const GfText* text = &log->texts[index];
    const GfTextTrace* trace = &trace_of(log)->texts[index];
    const char* string = string_of(log, text);
    Size size = {true, text->need_w, text->need_h, text->lines, 0, 0};
    while(string[size.bytes])
        size.bytes++;
    size.ink = trace->end_dot - trace->first_dot + trace->clipped;
    return size;
}

static const Place* sampled_place;
static Size sampled_size;

static void visit_sample(Page* page, const GfLog* log) {
    if(page == &pages[sampled_place->page] && sampled_place->now != GF_NONE)
        sampled_size = size_of(log, sampled_place->now);
}

/* Draws the swaps that were added, only to measure one place. */
static Size sample(const Place* place) {
    sampled_place = place;
    sampled_size = (Size){0};
    draw_swaps(MEASURED, place->page, visit_sample);
    return sampled_size;
}

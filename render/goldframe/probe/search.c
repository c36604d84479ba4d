/* The fit search: has the app draw a frame with every other phrase that its strings could be.
 *
 * A phrase is a key with a value for each placeholder. A variable is a key that the app asked for
 * and that has other phrases, and a place is where one is drawn. The search only chooses what to
 * draw. Every error that it hands back is one that the probe saw in a real drawing.
 *
 * Drawing every phrase in every frame would be right, and slow. So a variable that changes nothing
 * but its own text is explored once for each way in which it is drawn, which gives a profile.
 * Other frames draw the profile's extremes, and all phrases only if its footprint comes near other
 * ink. docs/findings.md says what that proves. Like the probe, this uses no libc. */
#include "gf_probe.h"
#include "gf_trace.h"

#include <stddef.h>

/* Each part uses those above it. */
/* clang-format off */
#include "search/records.h"
#include "search/memory.h"
#include "search/phrases.h"
#include "search/places.h"
#include "search/drawing.h"
#include "search/reports.h"
#include "search/digits.h"
#include "search/shortlist.h"
#include "search/profiles.h"
#include "search/contact.h"
#include "search/steady.h"
#include "search/movers.h"
/* clang-format on */

static void survey_page(Page* page, const GfLog* log) {
    list_places(page, log);
    has_new_error(page, log); /* the host has those of the frame itself */
}

/* Of all the variables, the one with the most phrases takes the blame. */
static void give_up(int32_t kind) {
    Variable* largest = NULL;
    for(Variable* each = variables; each; each = each->next)
        if(!largest || count_family(each->key) > count_family(largest->key)) largest = each;
    if(largest) doubt(largest, kind, count_family(largest->key));
}

int32_t gf_search_is_needed(const GfSearch* wanted, const GfLog* log) {
    search = wanted;
    for(int32_t index = 0; index < log->text_count; index++)
        if(is_variable(log, index)) return true;
    for(int32_t index = 0; index < trace_of(log)->loose_count; index++)
        if(varies(trace_of(log)->loose_keys[index])) return true;
    return false;
}

void gf_search(const GfSearch* wanted, const GfLog* shown) {
    search = wanted;
    begin_subject();
    draw_survey(shown, survey_page);
    place_loose_variables();
    search_steady_variables();
    search_movers();
    if(ending == TOO_SLOW) give_up(GF_DOUBT_TOO_SLOW);
    if(ending == OUT_OF_MEMORY) give_up(GF_DOUBT_TOO_MANY);
}

void gf_search_forget(const GfSearch* wanted, int32_t key) {
    search = wanted;
    for(int32_t bucket = 0; bucket < BUCKETS; bucket++)
        for(Memo* memo = memos[bucket]; memo; memo = memo->next)
            if(key == GF_NONE || (memo->key != GF_NONE && depends_on(memo->key, key)))
                memo->value = NULL;
}

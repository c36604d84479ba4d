#include "bots/search.h"

#include <string.h>

#include "bots/playout.h"

// Short deals are cheap to play out, but after this many rounds there is little left to learn.
#define ROUND_LIMIT 200

// Swaps tried between rounds, and how many times that before the first, to forget the random
// start.
#define STIRS 24
#define WARM_UP 4

// What the parts cost, in imagined cards played.
#define STIR_WORK 1
#define WEIGHING_WORK 2
#define PLAYOUT_WORK 3

// From this round on, a candidate is dropped when its mean margin trails the best by more than
// DROP_LEAD over the square root of the rounds: the spread of luck shrinks at that rate.
#define FIRST_DROP 6
#define DROP_LEAD 1300

void search_start(Search* search, const SeatView* view, const Position* position, Rng* rng) {
    memset(search, 0, sizeof *search);
    search->live = *position->live;
    candidates_list(&search->candidates, position, view->phase);
    if(search->candidates.count > 1) guess_start(&search->guess, view, rng);
}

bool search_is_done(const Search* search) {
    if(search->step > 0) return false;
    return search->candidates.count == 1 || search->rounds >= ROUND_LIMIT ||
           search->spent >= SEARCH_BUDGET;
}

// Of equal totals the first, so that Normal's choice stands unless another does better.
static uint8_t leader(const Search* search) {
    uint8_t best = 0;
    for(uint8_t i = 1; i < search->candidates.count; i++)
        if(search->totals[i] > search->totals[best]) best = i;
    return best;
}

static void drop_stragglers(Search* search) {
    Candidates* list = &search->candidates;
    int32_t best = search->totals[leader(search)];
    uint8_t kept = 0;
    for(uint8_t i = 0; i < list->count; i++) {
        int64_t gap = best - search->totals[i];
        if(gap * gap > (int64_t)DROP_LEAD * DROP_LEAD * search->rounds) continue;
        list->moves[kept] = list->moves[i];
        search->totals[kept++] = search->totals[i];
    }
    list->count = kept;
}

static uint32_t guess_again(Search* search, const SeatView* view, Rng* rng) {
    uint32_t stirs = search->spent == 0 ? STIRS * WARM_UP : STIRS;
    uint32_t work = stirs * STIR_WORK;
    for(; stirs > 0; stirs--)
        if(guess_stir(&search->guess, view, rng)) work += WEIGHING_WORK;
    // A guess that contradicts the play is not played out, but stirred again at the next step.
    if(search->guess.conflicts == 0) search->step++;
    return work;
}

static uint32_t try_candidate(Search* search, const SeatView* view) {
    uint8_t i = search->step - 1;
    search->totals[i] +=
        playout_margin(view, search->guess.hands, &search->live, search->candidates.moves[i]);
    if(search->step++ == search->candidates.count) {
        search->step = 0;
        if(++search->rounds >= FIRST_DROP) drop_stragglers(search);
    }
    return PLAYOUT_WORK + view->hand.count * SEAT_COUNT - view->deal.trick.count;
}

uint32_t search_step(Search* search, const SeatView* view, Rng* rng) {
    uint32_t work =
        search->step == 0 ? guess_again(search, view, rng) : try_candidate(search, view);
    search->spent += work;
    return work;
}

Move search_best(const Search* search) {
    return search->candidates.moves[leader(search)];
}

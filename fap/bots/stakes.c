#include "bots/stakes.h"

// A third of what a strike usually takes.
#define MARK_COST 70

// A seat makes about two bids in three, and a premium needs every one that is left.
static int32_t premium_in_sight(const Standing* standing, const Deal* deal, int32_t score) {
    int32_t premium = standing->best > score ? standing->best : score;
    for(uint8_t i = 0; i < deal->plan.left; i++)
        premium = premium * 2 / 3;
    return premium;
}

// The third mark costs the best score, but wipes the other two.
static int32_t cost_of_mark(const Standing* standing) {
    if(standing->marks + 1 < MARKS_TO_STRIKE) return MARK_COST;
    return standing->best - standing->marks * MARK_COST;
}

static int32_t weight(const SeatView* view, uint8_t seat) {
    return seat == view->seat ? SEAT_COUNT - 1 : -1;
}

int32_t stakes_margin(const SeatView* view, const Deal* deal) {
    int32_t sum = 0;
    for(uint8_t seat = 0; seat < SEAT_COUNT; seat++) {
        const Standing* standing = &view->standings[seat];
        uint8_t bid = deal->bids[seat], took = deal->took[seat];
        int32_t score = rules_score(view->rules, deal->plan.size, bid, took, deal->khishti);
        if(took == bid && standing->in_running) {
            int32_t premium = premium_in_sight(standing, deal, score);
            score += premium;
            if(rules_have(view->rules, TRAIT_NEIGHBOUR_PAYS))
                sum -= premium * weight(view, seat_after(seat, 1));
        } else if(took == 0 && bid > 0 && rules_have(view->rules, TRAIT_MARKS)) {
            score -= cost_of_mark(standing);
        }
        sum += score * weight(view, seat);
    }
    return sum;
}

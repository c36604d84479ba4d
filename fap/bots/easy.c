#include "bots/easy.h"

#include "bots/bidding.h"
#include "bots/normal.h"
#include "bots/tactics.h"

// A hand is misjudged by up to this much, either way.
#define MISJUDGEMENT (WORTH_TRICK * 3 / 8)
// Each lapse in play happens about one time in this many.
#define LAPSE_ODDS 3

static Move misjudged_bid(const Position* position, Rng* rng) {
    int32_t error = (int32_t)rng_below(rng, 2 * MISJUDGEMENT + 1) - MISJUDGEMENT;
    return move_bid(bidding_nearest(position->deal, bidding_estimate(position) + error));
}

static Move careless_card(const Position* position) {
    const Deal* deal = position->deal;
    uint8_t bid = deal->bids[position->seat], took = deal->took[position->seat];
    // Ducks with the smallest card, and is left holding the big ones.
    if(took == bid) return tactics_weakest_card(position);
    // Grabs a trick with a joker that would have been worth more at the end.
    if(took < bid && position->hand->jokers) return tactics_high_joker(position);
    return tactics_card(position);
}

Move easy_move(const Position* position, uint8_t phase, Rng* rng) {
    if(phase == PHASE_BID) return misjudged_bid(position, rng);
    if(phase == PHASE_PLAY && rng_below(rng, LAPSE_ODDS) == 0) return careless_card(position);
    return normal_move(position, phase);
}

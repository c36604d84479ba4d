#include "bots/bidding.h"

// These are in worth, and were fitted by self-play together with the curves of worth.c.
// The opener chooses the first suit.
#define LEAD_WORTH 36
#define NO_TRUMP_LEAD_WORTH 182
// A trump suit gives more control over the count than its worth alone shows.
#define NO_TRUMP_RELUCTANCE 384
// Any hand may be left with a trick that everybody else ducked.
#define BASE_WORTH 80
// The least estimate on which to bid one rather than none, and so to risk a khishti.
#define LEAST_FOR_ONE 330
#define LEAST_FOR_ONE_HARSH 360
// Where a khishti costs only a mark and each trick bid pays double, it pays to reach higher.
#define LEAST_FOR_ONE_FREE 230
#define FREE_REACH 150
// How much of what earlier seats bid above their share comes out of this hand, in 256ths.
#define CROWDING 34

uint8_t bidding_trump(const Position* position) {
    // Blind, one suit is as good as another, so each seat has a favourite.
    if(position->deal->plan.blind) return position->seat;

    uint8_t best = SUIT_NONE;
    int32_t best_worth = worth_of_hand(position, SUIT_NONE) - NO_TRUMP_RELUCTANCE;
    for(uint8_t suit = 0; suit < SUIT_COUNT; suit++) {
        int32_t worth = worth_of_hand(position, suit);
        if(worth > best_worth) {
            best = suit;
            best_worth = worth;
        }
    }
    return best;
}

static int32_t fair_share(const Deal* deal) {
    return deal->plan.size * WORTH_TRICK / SEAT_COUNT;
}

// How far the seats before this one bid above their fair share, as worth.
static int32_t earlier_excess(const Deal* deal, uint8_t seat) {
    int32_t excess = 0;
    for(uint8_t other = deal_opener(deal); other != seat; other = seat_after(other, 1))
        excess += deal->bids[other] * WORTH_TRICK - fair_share(deal);
    return excess;
}

// The least estimate that makes `bid` the natural one.
static int32_t least_for(const Deal* deal, uint8_t bid) {
    if(deal->khishti == 0) return bid == 1 ? LEAST_FOR_ONE_FREE : bid * WORTH_TRICK - FREE_REACH;
    if(bid == 1) return deal->khishti == KHISHTI_HARSH ? LEAST_FOR_ONE_HARSH : LEAST_FOR_ONE;
    return bid * WORTH_TRICK - WORTH_TRICK / 2;
}

int32_t bidding_estimate(const Position* position) {
    const Deal* deal = position->deal;
    if(deal->plan.blind) return fair_share(deal);

    int32_t estimate = BASE_WORTH + worth_of_hand(position, deal->trump);
    estimate -= earlier_excess(deal, position->seat) * CROWDING / WORTH_TRICK;
    if(position->seat == deal_opener(deal))
        estimate += deal->trump == SUIT_NONE ? NO_TRUMP_LEAD_WORTH : LEAD_WORTH;

    // A joker is a trick in hand, with no khishti to be cautious of.
    if(position->hand->jokers && estimate < least_for(deal, 1)) return least_for(deal, 1);
    return estimate;
}

uint8_t bidding_nearest(const Deal* deal, int32_t estimate) {
    uint8_t size = deal->plan.size;
    uint8_t bid = 0;
    while(bid < size && estimate >= least_for(deal, bid + 1))
        bid++;
    if(bid != deal_barred_bid(deal)) return bid;

    bool up = bid == 0 || (bid < size && estimate > bid * WORTH_TRICK);
    return up ? bid + 1 : bid - 1;
}

int32_t bidding_misfit(const Position* position) {
    const Deal* deal = position->deal;
    uint8_t low = deal->bids[position->seat], high = low;
    if(position->seat == deal->dealer) {
        // The hook may have pushed the dealer off the bid next to this one.
        int32_t untaken = deal->plan.size - deal_bid_sum(deal);
        if(untaken == 1) high++;
        if(untaken == -1 && low > 0) low--;
    }

    int32_t estimate = bidding_estimate(position);
    if(low > 0 && estimate < least_for(deal, low)) return least_for(deal, low) - estimate;
    if(high < deal->plan.size && estimate > least_for(deal, high + 1))
        return estimate - least_for(deal, high + 1);
    return 0;
}

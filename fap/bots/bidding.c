#include "bots/bidding.h"

// All fitted by self-play, in worth.
#define BLIND_ESTIMATE 540
#define LEAD_WORTH 30
#define NO_TRUMP_LEAD_WORTH 100
#define NO_TRUMP_PREFERENCE 0
#define BASE_WORTH 0
// What a bid of one must be short of before it is worth risking a khishti on.
#define KHISHTI_CAUTION 50
#define HARSH_KHISHTI_CAUTION 90
// How much of what earlier seats bid above their share comes out of this hand, in 256ths.
#define CROWDING 40
#define BLIND_TRUMP 0

uint8_t bidding_trump(const Outlook* outlook) {
    if(outlook->deal->plan.blind) return BLIND_TRUMP;
    uint8_t best = SUIT_NONE;
    int32_t best_worth = worth_of_hand(outlook, SUIT_NONE) + NO_TRUMP_PREFERENCE;
    for(uint8_t suit = 0; suit < SUIT_COUNT; suit++) {
        int32_t worth = worth_of_hand(outlook, suit);
        if(worth > best_worth) {
            best = suit;
            best_worth = worth;
        }
    }
    return best;
}

// How far the seats before this one bid above a quarter of the tricks each, as worth.
static int32_t earlier_excess(const Deal* deal, uint8_t seat) {
    int32_t share = deal->plan.size * WORTH_TRICK / SEAT_COUNT;
    int32_t excess = 0;
    for(uint8_t other = deal_opener(deal); other != seat; other = seat_after(other, 1))
        excess += deal->bids[other] * WORTH_TRICK - share;
    return excess;
}

int32_t bidding_estimate(const Outlook* outlook) {
    const Deal* deal = outlook->deal;
    if(deal->plan.blind) return BLIND_ESTIMATE;

    int32_t estimate = BASE_WORTH + worth_of_hand(outlook, deal->trump);
    estimate -= earlier_excess(deal, outlook->seat) * CROWDING / WORTH_TRICK;
    if(outlook->seat == deal_opener(deal))
        estimate += deal->trump == SUIT_NONE ? NO_TRUMP_LEAD_WORTH : LEAD_WORTH;
    if(estimate < WORTH_TRICK)
        estimate -= deal->khishti == KHISHTI_HARSH ? HARSH_KHISHTI_CAUTION : KHISHTI_CAUTION;
    return estimate;
}

uint8_t bidding_nearest(const Deal* deal, int32_t estimate) {
    uint8_t size = deal->plan.size;
    int32_t bid = estimate < 0 ? 0 : (estimate + WORTH_TRICK / 2) / WORTH_TRICK;
    if(bid > size) bid = size;
    if(bid != deal_barred_bid(deal)) return (uint8_t)bid;

    bool up = bid == 0 || (bid < size && estimate > bid * WORTH_TRICK);
    return (uint8_t)(up ? bid + 1 : bid - 1);
}

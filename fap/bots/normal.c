#include "bots/normal.h"

#include "bots/bidding.h"
#include "bots/tactics.h"

Move normal_move(const Position* position, uint8_t phase) {
    if(phase == PHASE_TRUMP) return move_trump(bidding_trump(position));
    if(phase == PHASE_BID)
        return move_bid(bidding_nearest(position->deal, bidding_estimate(position)));
    return tactics_card(position);
}

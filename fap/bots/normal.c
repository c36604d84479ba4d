#include "bots/normal.h"

#include "bots/bidding.h"
#include "bots/tactics.h"

Move normal_move(const Outlook* outlook, uint8_t phase) {
    if(phase == PHASE_TRUMP) return move_trump(bidding_trump(outlook));
    if(phase == PHASE_BID)
        return move_bid(bidding_nearest(outlook->deal, bidding_estimate(outlook)));
    return tactics_card(outlook);
}

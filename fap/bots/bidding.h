// Rules of thumb for naming trump and for bidding.
#pragma once

#include "bots/worth.h"

uint8_t bidding_trump(const Position* position);

// The tricks to aim for, as worth, judged from the hand and the bids of the seats before this one.
int32_t bidding_estimate(const Position* position);
// The legal bid nearest to an estimate, for the seat whose turn it is.
uint8_t bidding_nearest(const Deal* deal, int32_t estimate);
// How badly the position's hand, as dealt, explains the bid that its seat made: 0 if these rules
// of thumb could have made that bid, otherwise the worth that it lacks or has too much of.
int32_t bidding_misfit(const Position* position);

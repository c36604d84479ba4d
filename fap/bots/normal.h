// The Normal bot: rules of thumb, with no search.
#pragma once

#include "bots/position.h"

// `phase` is PHASE_TRUMP, PHASE_BID or PHASE_PLAY, and it is the turn of the position's seat.
Move normal_move(const Position* position, uint8_t phase);

// The Easy bot: Normal, with the lapses of a beginner.
#pragma once

#include "bots/position.h"
#include "game/shuffle.h"

// `phase` is PHASE_TRUMP, PHASE_BID or PHASE_PLAY, and it is the turn of the position's seat.
Move easy_move(const Position* position, uint8_t phase, Rng* rng);

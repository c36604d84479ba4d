// Plays an imagined deal to its end, with Normal in every seat.
#pragma once

#include "bots/view.h"

// The seat makes `move` with the cards lying as in `hands`. Returns the stakes_margin of it.
int32_t playout_margin(const SeatView* view, const CardSet* hands, const CardSet* live, Move move);

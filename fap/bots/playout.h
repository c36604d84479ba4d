// Plays an imagined deal to its end, with Normal in every seat.
#pragma once

#include "bots/view.h"

// The seat makes `move` with the cards lying as in `hands`. Returns three times its lead over the
// mean of the others' scores for the deal, which keeps it a whole number.
int32_t playout_margin(const SeatView* view, const CardSet* hands, const CardSet* live, Move move);

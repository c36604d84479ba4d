// What a deal is worth to a seat, counting what it does to the seat's premium and marks.
#pragma once

#include "bots/view.h"

// For a `deal` played to its end: three times the lead of the view's seat over the mean of the
// others, which keeps it a whole number.
int32_t stakes_margin(const SeatView* view, const Deal* deal);

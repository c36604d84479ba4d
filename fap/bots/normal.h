// The Normal bot: rules of thumb, with no search.
#pragma once

#include "bots/outlook.h"

// `phase` is PHASE_TRUMP, PHASE_BID or PHASE_PLAY, and it is the turn of the outlook's seat.
Move normal_move(const Outlook* outlook, uint8_t phase);

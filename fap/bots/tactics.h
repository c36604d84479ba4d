// Rules of thumb for playing a card: go for tricks until the bid is made, then duck.
#pragma once

#include "bots/position.h"

// A legal card, with its call if it is a joker.
Move tactics_card(const Position* position);

// The legal card least likely to win a trick; a joker, played low, only if there is no other.
Move tactics_weakest_card(const Position* position);
// A joker played high; if it is led, it demands the suit that suits the hand best.
Move tactics_high_joker(const Position* position);

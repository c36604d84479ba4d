// What a seat's play in this deal has given away about its hand.
#pragma once

#include "game/game.h"

// Plain data with no padding.
typedef struct {
    CardSet played;
    CardSet lacking;  // the rules would have made it play otherwise, had it held one of these
    CardSet doubtful; // its bid would have: such a card was the better one to win or to duck with
} Clues;

// Adds to `clues`, which is by seat and starts as zeros.
void clues_gather(Clues* clues, const Deal* deal);

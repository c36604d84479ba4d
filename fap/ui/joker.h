// The calls that the joker popup offers.
#pragma once

#include "game/game.h"

// In the order of the strings joker.call.*.
enum { JOKER_TAKE, JOKER_UNDERPLAY, JOKER_DEMAND_SUIT, JOKER_DEMAND_TRUMP, JOKER_LEAD_LOW };

typedef struct {
    uint8_t count;
    uint8_t calls[3]; // JOKER_*, top to bottom
} JokerMenu;

// For the seat that plays next in this deal.
JokerMenu joker_menu(const Deal* deal);
bool joker_needs_suit(uint8_t call);
// `suit` counts only for a call that needs one.
Move joker_move(const Deal* deal, uint8_t call, uint8_t suit);

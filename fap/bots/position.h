// A seat's position, in the form that the rules of thumb work from. It lives on the stack only.
#pragma once

#include "bots/view.h"

typedef struct {
    const Deal* deal;
    const CardSet* hand;
    const CardSet* live; // every card neither played nor set aside, those of `hand` included
    uint8_t seat;
} Position;

// The rule set's cards but for those turned and set aside: what was live before the first lead.
CardSet view_dealt_cards(const SeatView* view);
CardSet view_live_cards(const SeatView* view);

// The seat's cards, counting the one that it is about to play.
static inline uint8_t position_cards_left(const Position* position) {
    return position->deal->plan.size - position->deal->collected;
}

// The ranks of `suit` that another seat might hold.
static inline uint32_t position_rivals(const Position* position, uint8_t suit) {
    return position->live->ranks[suit] & ~(uint32_t)position->hand->ranks[suit];
}

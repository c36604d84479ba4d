// A seat's position, in the form that the rules of thumb work from. It lives on the stack only.
#pragma once

#include "bots/view.h"

typedef struct {
    const Deal* deal;
    const CardSet* hand;
    const CardSet* live; // every card neither played nor set aside, those of `hand` included
    uint8_t seat;
} Outlook;

// The rule set's cards but for those turned and set aside: what was live before the first lead.
CardSet view_dealt_cards(const SeatView* view);
CardSet view_live_cards(const SeatView* view);

// The seat's cards, counting the one that it is about to play.
static inline uint8_t outlook_cards_left(const Outlook* outlook) {
    return outlook->deal->plan.size - outlook->deal->collected;
}

// The ranks of `suit` that another seat might hold.
static inline uint32_t outlook_rivals(const Outlook* outlook, uint8_t suit) {
    return outlook->live->ranks[suit] & ~(uint32_t)outlook->hand->ranks[suit];
}

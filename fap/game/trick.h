// One trick: what may be played to it, and who wins it.
#pragma once

#include "game/move.h"
#include "game/seat.h"

typedef struct {
    uint8_t leader;
    uint8_t count;             // cards played so far
    uint8_t suit;              // led, or named by a led joker; SUIT_NONE before the lead
    uint8_t winner;            // so far, and for good once count is 4; SEAT_NONE before the lead
    Card cards[SEAT_COUNT];    // by seat; CARD_NONE until that seat has played
    uint8_t calls[SEAT_COUNT]; // by seat; CALL_NONE but for a joker
    uint8_t trumpable;         // 1 if the rules have TRAIT_TRUMPABLE_DEMAND
} Trick;

Trick trick_start(uint8_t leader);
// The empty trick that follows a full one, under the same rules.
Trick trick_after(const Trick* trick);
// The seat that plays next, while count is below 4.
uint8_t trick_turn(const Trick* trick);
// The move that `seat` made in the trick.
Move trick_move(const Trick* trick, uint8_t seat);
// Whether a joker was led high, so that the highest card of the suit is demanded.
bool trick_has_demand(const Trick* trick);
// The cards of `hand` that may be played next.
CardSet trick_legal_cards(const Trick* trick, uint8_t trump, const CardSet* hand);
// Whether `move`, played next, would be winning the trick.
bool trick_would_win(const Trick* trick, uint8_t trump, Move move);
// Adds the next seat's card, which the caller knows to be legal.
void trick_play(Trick* trick, uint8_t trump, Move move);

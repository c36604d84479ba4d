// A guess at where the cards are that a seat cannot see.
//
// A guess is changed into the next by swapping cards at random. Swaps that contradict the play so
// far are refused, and those that make the bids or the play harder to explain mostly are (the
// Metropolis rule), so a run of guesses favours the likely deals.
#pragma once

#include "bots/clues.h"
#include "bots/view.h"
#include "game/shuffle.h"

// Besides the seats, the undealt cards have a holder of their own.
#define GUESS_STOCK 4

// Plain data with no padding.
typedef struct {
    CardSet hands[SEAT_COUNT]; // the cards still held; the seat's own are the true ones
    Clues clues[SEAT_COUNT];
    CardSet dealt;                    // the deck but for the cards set aside
    int16_t misfits[GUESS_STOCK + 1]; // how badly each hand explains its bid; 0 for the stock
    Card cards[DECK_CAPACITY];        // the unseen cards...
    uint8_t holders[DECK_CAPACITY];   // ...and who has each: a seat or GUESS_STOCK
    uint8_t count;
    uint8_t conflicts; // cards that lie with a seat known to lack them; stirring removes these
} Guess;

// Deals the unseen cards at random. The seat must have picked up its hand.
void guess_start(Guess* guess, const SeatView* view, Rng* rng);
// Tries one swap. True if it took the work of weighing hands against bids.
bool guess_stir(Guess* guess, const SeatView* view, Rng* rng);

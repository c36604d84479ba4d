// A seeded generator and the shuffle. The same seed gives the same numbers on every machine.
#pragma once

#include "game/rules.h"

// Any value of `counter` is a good state, zero included.
typedef struct {
    uint32_t counter;
} Rng;

Rng rng_start(uint32_t seed);
uint32_t rng_next(Rng* rng);
// A number from 0 to bound - 1; 0 if bound is 0.
uint32_t rng_below(Rng* rng, uint32_t bound);

// The rule set's whole deck in a random order.
Deck shuffle_deck(Rng* rng, uint8_t rules);

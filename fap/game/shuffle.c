#include "game/shuffle.h"

// 2^32 divided by the golden ratio. It is odd, so the counter visits every value.
#define COUNTER_STEP 0x9E3779B9u

// The finalizer of MurmurHash3 (public domain): each bit of the input flips half of the output.
static uint32_t scramble(uint32_t bits) {
    bits = (bits ^ bits >> 16) * 0x85EBCA6Bu;
    bits = (bits ^ bits >> 13) * 0xC2B2AE35u;
    return bits ^ bits >> 16;
}

Rng rng_start(uint32_t seed) {
    return (Rng){.counter = scramble(seed)};
}

uint32_t rng_next(Rng* rng) {
    rng->counter += COUNTER_STEP;
    return scramble(rng->counter);
}

// Scaling is biased by at most bound / 2^32, which no deck of cards can show.
uint32_t rng_below(Rng* rng, uint32_t bound) {
    return (uint32_t)((uint64_t)rng_next(rng) * bound >> 32);
}

Deck shuffle_deck(Rng* rng, uint8_t rules) {
    Deck deck = rules_deck(rules);
    for(uint8_t left = deck.count; left > 1; left--) {
        uint32_t pick = rng_below(rng, left);
        Card card = deck.cards[pick];
        deck.cards[pick] = deck.cards[left - 1];
        deck.cards[left - 1] = card;
    }
    return deck;
}

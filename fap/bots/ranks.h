// Arithmetic on one suit of a CardSet. Inline, because Hard spends its budget here.
#pragma once

#include "game/card.h"

// These two need at least one rank. The builtins are one instruction on the Cortex-M4.
static inline uint8_t ranks_highest(uint32_t ranks) {
    return (uint8_t)(31 - __builtin_clz(ranks));
}

static inline uint8_t ranks_lowest(uint32_t ranks) {
    return (uint8_t)__builtin_ctz(ranks);
}

static inline uint32_t ranks_above(uint32_t ranks, uint8_t rank) {
    return ranks & ~((2u << rank) - 1);
}

static inline uint8_t ranks_count(uint32_t ranks) {
    uint8_t count = 0;
    for(; ranks; ranks &= ranks - 1)
        count++;
    return count;
}

// How many tricks a hand is good for.
#pragma once

#include "bots/position.h"

// Worth is counted in 256ths of a trick.
#define WORTH_TRICK 256

// What a hand as dealt should take if `trump` is trump, each joker being one trick.
int32_t worth_of_hand(const Position* position, uint8_t trump);

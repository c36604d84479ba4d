// The moves that are worth Hard's time.
#pragma once

#include "bots/position.h"

// The most is a lead from eight plain cards and a joker, which has two calls in four suits.
#define CANDIDATE_CAPACITY 16

// Plain data with no padding.
typedef struct {
    uint8_t count;
    Move moves[CANDIDATE_CAPACITY];
} Candidates;

// Legal moves that differ in effect, the first of them Normal's choice.
void candidates_list(Candidates* list, const Position* position, uint8_t phase);

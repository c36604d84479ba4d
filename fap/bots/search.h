// The Hard bot. Round after round it guesses the unseen cards and plays each candidate out on
// that same guess. Candidates that fall behind are dropped, and the best total wins.
#pragma once

#include "bots/candidates.h"
#include "bots/guess.h"

// The work after which no further round begins.
#define SEARCH_BUDGET 30000

// Plain data with no padding.
typedef struct {
    int32_t totals[CANDIDATE_CAPACITY]; // of each candidate's margins
    uint32_t spent;                     // work, so far
    Guess guess;
    CardSet live;
    uint16_t rounds; // finished
    Candidates candidates;
    uint8_t step; // within the round: 0 guesses, then one for each candidate
} Search;

void search_start(Search* search, const SeatView* view, const Position* position, Rng* rng);
bool search_is_done(const Search* search);
// Makes one guess or one playout, and returns the work that it took.
uint32_t search_step(Search* search, const SeatView* view, Rng* rng);
// The best candidate, between rounds.
Move search_best(const Search* search);

// What one seat can see. A bot is given this and never the Game, so it cannot peek.
#pragma once

#include "game/game.h"

// What the score sheet says of one seat's set so far.
typedef struct {
    int16_t best;       // its highest score that still counts, or 0
    uint8_t in_running; // 1 if it may yet earn the set's premium
    uint8_t marks;
} Standing;

// Plain data with no padding.
typedef struct {
    Deal deal;
    Standing standings[SEAT_COUNT];
    Hand hand; // empty while the hands of a blind deal are face down
    uint8_t rules;
    uint8_t phase;
    uint8_t seat;
    uint8_t turn;
} SeatView;

// `seat` must be one of the four.
void view_from_game(SeatView* view, const Game* game, uint8_t seat);

// What one seat can see. A bot is given this and never the Game, so it cannot peek.
#pragma once

#include "game/game.h"

// Plain data with no padding.
typedef struct {
    Deal deal;
    Hand hand; // empty while the hands of a blind deal are face down
    uint8_t rules;
    uint8_t phase;
    uint8_t seat;
    uint8_t turn;
} SeatView;

// `seat` must be one of the four.
void view_from_game(SeatView* view, const Game* game, uint8_t seat);

// The score sheet: deal scores, marks, struck scores and premiums.
#pragma once

#include "game/game.h"

#define DEAL_NONE 255

// The seat's highest score above 0 that still counts, among the finished deals of the set that
// game->deal is in. Of equal scores the earliest; DEAL_NONE if there is none.
uint8_t ledger_best_deal(const Game* game, uint8_t seat);
// Whether the seat has made every bid in those same deals, which keeps a premium within reach.
bool ledger_is_faultless(const Game* game, uint8_t seat);
// The deal whose score the seat lost by its mark in `deal`, or DEAL_NONE. Both count from 0.
uint8_t ledger_struck_deal(const Game* game, uint8_t seat, uint8_t deal);

// Writes game->deal's bids and tricks into the sheet. For the game's own use: game_collect does
// it.
void ledger_enter_deal(Game* game);

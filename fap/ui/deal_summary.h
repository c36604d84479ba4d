// What a finished deal comes to, told a screen at a time: SCREEN_RESULT, then SCREEN_MARKS and
// SCREEN_PREMIUM if there are any. All of it is about the last deal that was scored.
#pragma once

#include "game/game.h"
#include "ui/screen.h"

// Whether that SCREEN_* is part of the summary. Before any deal is scored, none is.
bool deal_summary_has(const Game* game, uint8_t screen);

// These need a scored deal.
bool deal_summary_gave_mark(const Game* game, uint8_t seat);
// The score that the seat lost to a third mark, or 0.
int deal_summary_struck(const Game* game, uint8_t seat);
// Zeros unless the deal ended a stage.
SetResult deal_summary_premium(const Game* game, uint8_t seat);

// The seat's total, without what the screens after this one have yet to tell.
int32_t deal_summary_total(const Game* game, uint8_t seat, uint8_t screen);

// The lines of the score sheet that the standings show: a divider for each stage, then its deals.
#pragma once

#include "game/game.h"

// Lines in view at once.
#define SHEET_PAGE 9

enum { SHEET_DIVIDER, SHEET_DEAL };

typedef struct {
    uint8_t kind;        // SHEET_*
    uint8_t first, last; // the deals that the line is about, from 0
} SheetLine;

typedef struct {
    uint8_t count;
    SheetLine lines[DEAL_CAPACITY + SET_COUNT];
} Sheet;

Sheet sheet_of(const Game* game);
// The top line that puts the deal in hand at the foot of the page, or as near as can be.
uint8_t sheet_opening_scroll(const Game* game);
// The nearest top line that leaves no gap above or below the sheet.
uint8_t sheet_clamp_scroll(const Game* game, int top);

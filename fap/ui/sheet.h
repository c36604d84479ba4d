// The lines of the score sheet that the standings show: for each stage a divider, its deals, and
// its premiums if the rules have any.
#pragma once

#include "game/game.h"

// Lines in view at once.
#define SHEET_PAGE 9

// The last three end a stage: a caption, what each seat gained, and if anyone paid, what each did.
enum { SHEET_DIVIDER, SHEET_DEAL, SHEET_PREMIUM, SHEET_GAINED, SHEET_PAID };

typedef struct {
    uint8_t kind; // SHEET_*
    uint8_t deal; // that it shows, or stands next to; from 0
    uint8_t last; // deal of its stage
    uint8_t set;
} SheetLine;

typedef struct {
    uint8_t count;
    SheetLine lines[DEAL_CAPACITY + 4 * SET_COUNT];
} Sheet;

Sheet sheet_of(const Game* game);
// The top line that puts the deal in hand at the foot of the page, or as near as can be.
uint8_t sheet_opening_scroll(const Game* game);
// The nearest top line that leaves no gap above or below the sheet.
uint8_t sheet_clamp_scroll(const Game* game, int top);

// Totals. They are too wide to stand under four columns, so each seat has a row.
#pragma once

#include "game/game.h"
#include "gfx/text.h"

// The seat's initial on the left of `row`, and its total on the right.
void widget_total(Frame* frame, Box row, const Game* game, uint8_t seat, uint8_t color);
#define widget_total(...) GF_DRAW(widget_total(__VA_ARGS__))

// All four in seat order and in white, sharing the height of `box`.
void widget_totals(Frame* frame, Box box, const Game* game);
#define widget_totals(...) GF_DRAW(widget_totals(__VA_ARGS__))

// A computer player, which may think across several ticks:
//
//   view_from_game(&view, &game, game.turn);
//   bot_start(&bot, &view, BOT_NORMAL, rng_next(&rng));
//   ... each tick: if(bot_think(&bot, BOT_SLICE)) game_move(&game, game.turn, bot_move(&bot));
//
// The move depends on the view, the level and the seed alone: not on time, nor on how the work
// was sliced. So a game replays exactly.
#pragma once

#include "bots/search.h"
#include "bots/view.h"
#include "game/shuffle.h"

enum { BOT_EASY, BOT_NORMAL, BOT_HARD, BOT_LEVEL_COUNT };

// The work that fits in one tick of the device. A unit is about one imagined card played.
#define BOT_SLICE 1500

// Plain data with no padding. Its fields are the bot's own business.
typedef struct {
    Rng rng;
    Search search;
    SeatView view;
    Move move;
    uint8_t level;
    uint8_t done;
    uint8_t begun;
    uint8_t unused[2];
} Bot;

// Begins a decision. If it is not the turn of the view's seat, the move will be of MOVE_NONE.
void bot_start(Bot* bot, const SeatView* view, uint8_t level, uint32_t seed);
// Does about `work` units of thinking, and always some. True once the move is chosen.
bool bot_think(Bot* bot, uint32_t work);
// The chosen move, which is legal; of MOVE_NONE until bot_think has returned true.
Move bot_move(const Bot* bot);

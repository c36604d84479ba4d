// Tells a game from bytes that only have the shape of one.
#pragma once

#include "game/game.h"

// Whether legal play leads to exactly these bytes. Safe on any bytes at all; every other function
// of the game trusts its Game. It needs a second Game's worth of stack.
bool game_is_possible(const Game* game);

#pragma once

#include "state.h"

/* Draws the state's screen, and sends it to the display. */
void screens_draw(const State* state);

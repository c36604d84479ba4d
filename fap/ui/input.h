// The keys, the clock, and how a key moves a selection.
#pragma once

#include <stdint.h>

enum { BUTTON_UP, BUTTON_DOWN, BUTTON_LEFT, BUTTON_RIGHT, BUTTON_OK, BUTTON_BACK };

#define TICKS_PER_SECOND 40

// -1 for Left or Up, 1 for Right or Down, and 0 for a key off that axis.
int input_across(uint8_t key);
int input_down(uint8_t key);

// One of `count` choices after a step of -1, 0 or 1, going round at the ends.
uint8_t input_cycle(uint8_t choice, int step, uint8_t count);

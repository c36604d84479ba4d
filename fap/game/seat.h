// The four seats, clockwise.
#pragma once

#include <stdint.h>

enum { SEAT_SOUTH, SEAT_WEST, SEAT_NORTH, SEAT_EAST, SEAT_NONE };
#define SEAT_COUNT 4

// The seat `steps` places to the left, which is clockwise.
static inline uint8_t seat_after(uint8_t seat, uint8_t steps) {
    return (uint8_t)((seat + steps) % SEAT_COUNT);
}

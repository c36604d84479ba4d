// The hardware's random numbers.
#pragma once

#include <stdint.h>

uint32_t furi_hal_random_get(void);

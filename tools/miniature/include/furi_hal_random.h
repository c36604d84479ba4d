// The hardware's random numbers.
#pragma once

#include <stdint.h>

uint32_t furi_hal_random_get(void);
void furi_hal_random_fill_buf(uint8_t* buffer, uint32_t size);

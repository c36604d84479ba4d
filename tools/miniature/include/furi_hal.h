// The clock, the power and a radio.
#pragma once

#include <furi.h>
#include <furi_hal_random.h>

typedef struct {
    uint16_t year;
    uint8_t weekday, month;
    uint32_t second;
    uint16_t day;
    uint8_t minute, hour;
} DateTime;

void furi_hal_rtc_get_datetime(DateTime* datetime);
void furi_hal_rtc_set_datetime(DateTime* datetime);

void furi_hal_power_reset(void);

void furi_hal_subghz_rx(void);
bool furi_hal_subghz_rx_pipe_not_empty(void);

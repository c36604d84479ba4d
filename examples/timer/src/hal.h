/* All that the firmware asks of its hardware. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { BUTTON_UP, BUTTON_DOWN, BUTTON_OK, BUTTON_COUNT };
enum { TICK_MS = 10 };

void hal_init(void);
void hal_delay(uint32_t ms);
bool hal_button_is_down(int button);
int hal_saved_language(void);
int hal_battery_percent(void);
void hal_buzzer(bool is_on);
void hal_display_send(const uint8_t* pixels, int length);

/* The firmware defines it, and the hardware calls it every TICK_MS. */
void timer_interrupt(void);

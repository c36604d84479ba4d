#pragma once

#include "gf_device.h"

#define _delay_ms(ms) gf_sleep_us(1000 * (ms))
#define _delay_us(us) gf_sleep_us(us)

/* Every mode of sleep lasts until the next interrupt, or the next millisecond. */
#pragma once

#include "gf_device.h"

#define set_sleep_mode(mode) ((void)0)
#define sleep_enable() ((void)0)
#define sleep_disable() ((void)0)
#define sleep_bod_disable() ((void)0)
#define sleep_cpu() gf_idle()
#define sleep_mode() gf_idle()

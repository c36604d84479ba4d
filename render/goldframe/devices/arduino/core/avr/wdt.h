/* The watchdog never barks. */
#pragma once

#define wdt_enable(timeout) ((void)0)
#define wdt_disable() ((void)0)
#define wdt_reset() ((void)0)

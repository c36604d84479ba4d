/* What a board file needs: it ties a firmware's delay, clock, pins and language to goldframe.
 *
 *     #include "gf_device.h"
 *     void HAL_Delay(unsigned ms) { gf_sleep(ms); }
 *     unsigned HAL_GetTick(void) { return gf_millis(); }
 *     int HAL_ReadPin(int pin) { return gf_key_down(pin); }
 *
 * Time is virtual. It passes only while the firmware sleeps or polls, and never while it computes.
 */
#ifndef GF_DEVICE_H
#define GF_DEVICE_H

#if defined(GOLDFRAME) && !defined(GOLDFRAME_DEVICE)
#error "gf_device.h needs a [device] in goldframe.toml"
#endif

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

void gf_sleep(uint32_t ms);
void gf_sleep_us(uint32_t us);
/* Sleeps until the next timer interrupt, or the next millisecond. */
void gf_idle(void);

/* Since the device was switched on. */
uint32_t gf_millis(void);
uint64_t gf_micros(void);

/* 1 or 0. `key` is a place in device.keys, from 0; any other number is never down. */
int gf_key_down(int key);
/* Define it to have an interrupt whenever a key goes down or up. */
void gf_key_changed(int key, int is_down);

/* The scene's language, as a place in `languages`, from 0. */
int gf_language(void);

/* Starts a timer interrupt, or changes its period. A period of 0 stops it. */
void gf_timer(void (*handler)(void), uint32_t period_us);

/* The firmware sends a whole frame to its display now. Once this has been called, scenes see only
 * such frames. */
void gf_show(void);

/* These fail the scene, and name the firmware's line. `what` is a phrase such as "blew a fuse". */
__attribute__((noreturn)) void gf_reset(void);
__attribute__((noreturn)) void gf_fail(const char* what);

#ifdef __cplusplus
}
#endif
#endif

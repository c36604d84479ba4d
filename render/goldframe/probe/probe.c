/* Records what an app draws, and judges the finished frame: fit, bounds and collisions.
 *
 * The build defines GF_WIDTH, GF_HEIGHT, GF_LAYOUT, GF_INVERTED, GF_HAS_STRINGS and GF_UTF8, and
 * may define those below. Only device/ uses libc, so the rest compiles wherever the app does. */
#ifndef GF_ROTATE
#define GF_ROTATE 0 /* degrees clockwise, from the framebuffer to the frame */
#endif
#ifndef GF_FLIP
#define GF_FLIP 0 /* and then 1 mirrors it left to right, or 2 top to bottom */
#endif
#ifndef GF_WATCH
#define GF_WATCH 0 /* with 1, GF_BUFFER_BYTES, GF_HAS_BUFFER and the two below are defined too */
#define GF_READY_HOOKS 0
#define GF_CONTROLLER 0
#endif

#ifdef GOLDFRAME_DEVICE
#include "device/system.h"
#else
#define before_clearing() ((void)0)
#define after_controller_data(place) ((void)0)
#define before_taking_changes() ((void)0)
#endif
#include "gf_probe.h"
#include "gf_trace.h"
#if GF_WATCH
#define GOLDFRAME_HOOKS
#include "gf_ready.h"
#endif
#if GF_CONTROLLER
#define GOLDFRAME_CONTROLLER
#include "gf_controller.h"
#endif

#include <stddef.h>

/* One unit, since every pixel passes through several parts. Each uses those above it. The
 * parts in one_bit/ and in colour/ do the same jobs, under the same names. */
/* clang-format off */
#include "parts/records.h"
#ifdef GF_BRANCHES
#include "parts/branches.h"
#endif
#include "parts/log.h"
#include "parts/layouts.h"
#include "parts/frame.h"
#if GF_COLOUR
#include "colour/layouts.h"
#include "colour/sights.h"
#include "colour/invisible.h"
#include "colour/grounds.h"
#else
#include "one_bit/layouts.h"
#include "one_bit/sights.h"
#endif
#include "parts/fills.h"
#include "parts/painting.h"
#include "parts/strings.h"
#include "parts/letters.h"
#include "parts/texts.h"
#include "parts/one_line.h"
#if GF_COLOUR
#include "colour/dots.h"
#else
#include "one_bit/dots.h"
#endif
#if GF_WATCH
#include "watch/callers.h"
#include "watch/memory.h"
#if GF_COLOUR
#include "colour/screen.h"
#else
#include "one_bit/screen.h"
#endif
#include "watch/screen.h"
#include "watch/ink.h"
#if GF_COLOUR
#include "colour/ink.h"
#else
#include "one_bit/ink.h"
#endif
#include "watch/scrolling.h"
#include "watch/damage.h"
#if GF_COLOUR
#include "colour/damage.h"
#else
#include "one_bit/damage.h"
#endif
#include "watch/collisions.h"
#if GF_COLOUR
#include "colour/crossings.h"
#include "colour/loops.h"
#else
#include "one_bit/crossings.h"
#endif
#include "watch/judge_ink.h"
#include "watch/calls.h"
#include "watch/hooked_texts.h"
#endif
#if GF_READY_HOOKS || GF_CONTROLLER
#include "ready/remarks.h"
#endif
#if GF_CONTROLLER
#include "ready/controller_picture.h"
#include "ready/controller.h"
#endif
#if GF_READY_HOOKS
#include "ready/displays.h"
#include "ready/given_ink.h"
#if GF_COLOUR
#include "colour/marks.h"
#include "colour/buffers.h"
#else
#include "one_bit/marks.h"
#include "one_bit/buffers.h"
#endif
#include "ready/glyphs.h"
#include "ready/panel.h"
#endif
#include "parts/judge.h"
#ifdef GOLDFRAME_DEVICE
#include "device/coroutine.h"
#include "device/shown.h"
#include "device/clock.h"
#include "device/spinning.h"
#include "device/empty_loops.h"
#include "device/steps.h"
#endif

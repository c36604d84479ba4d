/* Records what an app draws, and judges the finished frame: fit, bounds and collisions.
 *
 * The build defines GF_WIDTH, GF_HEIGHT, GF_LAYOUT, GF_INVERTED and GF_HAS_STRINGS. It uses no
 * libc, so that it compiles wherever the app does. */
#include "gf_host.h"
#include "gf_probe.h"

#include <stdbool.h>
#include <stddef.h>

/* One unit, since every pixel passes through several parts. Each uses those above it. */
/* clang-format off */
#include "parts/records.h"
#include "parts/log.h"
#include "parts/painting.h"
#include "parts/strings.h"
#include "parts/texts.h"
#include "parts/one_line.h"
#include "parts/judge.h"

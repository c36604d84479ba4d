/* Records what an app draws, and judges the finished frame: fit, bounds and collisions.
 *
 * The build defines GF_WIDTH, GF_HEIGHT, GF_LAYOUT, GF_INVERTED, GF_HAS_STRINGS and GF_UTF8. It
 * uses no libc, so that it compiles wherever the app does. */
#include "gf_probe.h"
#include "gf_trace.h"

#include <stddef.h>

/* One unit, since every pixel passes through several parts. Each uses those above it. */
/* clang-format off */
#include "parts/records.h"
#include "parts/log.h"
#include "parts/layouts.h"
#include "parts/frame.h"
#include "parts/fills.h"
#include "parts/painting.h"
#include "parts/strings.h"
#include "parts/letters.h"
#include "parts/texts.h"
#include "parts/one_line.h"
#include "parts/judge.h"

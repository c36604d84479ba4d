/* The ready hook for Adafruit GFX, and for any display whose class is derived from it.
 *
 * Where the display has a buffer that can be found, that is the screen. Any other's screen is kept
 * from the calls of its functions for pixels, lines and rectangles. */
#include "gf_ready.h"

#if !__has_include("Adafruit_GFX.h")
#error "c.hooks has adafruit-gfx, but no folder in c.include has Adafruit_GFX.h"
#endif
#include "Adafruit_GFX.h"

/* Each part uses those above it. */
/* clang-format off */
#include "adafruit_displays.h"
#include "adafruit_painting.h"
#include "adafruit_streams.h"
#include "adafruit_texts.h"

/* The ready hook for u8g2, and for u8x8, which comes with it. The C++ classes call the C
 * functions, so they need nothing of their own. */
#include "gf_ready.h"

#if __has_include("u8g2.h")
#include "u8g2.h"
#elif __has_include("clib/u8g2.h")
#include "clib/u8g2.h"
#else
#error "c.hooks has u8g2, but no folder in c.include has u8g2.h"
#endif

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

/* An app that uses only u8x8 need not build u8g2's files. */
#pragma weak u8g2_cb_r0
#pragma weak u8g2_cb_r1
#pragma weak u8g2_cb_r2
#pragma weak u8g2_cb_r3
#pragma weak u8g2_cb_mirror
#ifdef U8G2_MIRROR_VERTICAL
#pragma weak u8g2_cb_mirror_vertical
#endif

enum { TILE = 8 };

typedef u8g2_uint_t (*DrawGlyph)(u8g2_t*, u8g2_uint_t, u8g2_uint_t, uint16_t);

/* Each part uses those above it. */
/* clang-format off */
#include "u8g2_setup.h"
#include "u8g2_screen.h"
#include "u8g2_characters.h"
#include "u8g2_texts.h"
#include "u8g2_tiles.h"

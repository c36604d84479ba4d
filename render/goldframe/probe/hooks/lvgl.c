/* The ready hook for LVGL: the screen, and the texts on it.
 *
 * LVGL draws in pieces, and only what has changed. So that a frame does not depend on the app's
 * buffers, its render mode or when it last refreshed, the hook has the whole screen drawn once
 * more, into a buffer of its own. */
#include "gf_ready.h"

#if __has_include("src/lvgl_private.h")
#include "lvgl.h"
#include "src/lvgl_private.h"
#elif __has_include("lvgl/src/lvgl_private.h")
#include "lvgl/lvgl.h"
#include "lvgl/src/lvgl_private.h"
#elif __has_include("lvgl_private.h")
#include "lvgl.h"
#include "lvgl_private.h"
#else
#error "c.hooks has lvgl, but no folder in c.include has the lvgl.h of version 9"
#endif

#if LVGL_VERSION_MAJOR != 9 || LVGL_VERSION_MINOR < 2
#error "the ready hook for LVGL needs version 9.2 or a later 9.x"
#endif
#if LV_USE_OS != LV_OS_NONE
#error "the ready hook for LVGL needs LV_USE_OS to be LV_OS_NONE under #ifdef GOLDFRAME"
#endif

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

/* Each part uses those above it. */
/* clang-format off */
#include "lvgl_versions.h"
#include "lvgl_lines.h"
#include "lvgl_setup.h"
#include "lvgl_screen.h"
#include "lvgl_objects.h"
#include "lvgl_texts.h"

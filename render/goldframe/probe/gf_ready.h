/* What the ready hooks in hooks/ may use besides gf_hook.h. It is not for apps, and may change. */
#ifndef GF_READY_H
#define GF_READY_H

#include "gf_hook.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A function that some versions or configurations of the library lack. A method may be named with
 * `*` for its class, and then every class's is hooked; read GF_REAL before any other such call. */
#define GF_HOOK_IF_DEFINED(result, name, parameters) \
    GF_HOOK_(__COUNTER__, 1, result, name, parameters)

/* The hook knows the last text's size and box for sure, so its ink need not confirm them. */
#define GF_EXACT() gf_hook_traits(GF_MEASURED_EXACTLY)

/* The screen, as the user sees it, for a config without screen.buffer. Pixels outside it are
 * dropped. A ready hook may define gf_screen_refresh(), which is called before every look at the
 * screen, and so must be quick when nothing has changed. Hooks that it calls report nothing. */
void gf_screen_set(int x, int y, int is_ink);
void gf_screen_refresh(void);

/* For a library that draws long after the app asked it to. The first gives the app's calls that
 * are under way. The second credits them with all that the innermost hook reports and paints. */
typedef struct {
    int32_t count, rows[8];
} GfCallers;
GfCallers gf_hook_callers(void);
void gf_hook_credit(const GfCallers* callers);

#ifdef __cplusplus
}
#endif
#endif

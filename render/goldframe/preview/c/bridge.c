/* What the page calls, in web/draw/machine.js.
 *
 * The build includes the app's headers, and defines GF_STATE, GF_START, GF_RENDER and, where the
 * app has them, GF_KEY and GF_TICK as the names under [state]. */
#include "gf_host.h"

#define EXPORT(name) __attribute__((export_name(#name))) name

enum { MAX_SWAPS = 2048, TEXT_BYTES = 1 << 18 };

#ifdef GF_STATE_BYTES
_Static_assert(
    sizeof(GF_STATE) == GF_STATE_BYTES,
    "the state has another size in a browser: it must hold no pointer, long or size_t");
#endif

__attribute__((import_module("page"), import_name("look_up")))
const char* page_look_up(int32_t key, uint32_t count);

static GF_STATE page_app;
static uint8_t page_framebuffer[GF_BUFFER_BYTES] __attribute__((aligned(8)));
static GfSwap page_swap_list[MAX_SWAPS];
static char page_patterns[TEXT_BYTES];

void* EXPORT(page_state)(void) {
    return &page_app;
}

int32_t EXPORT(page_state_bytes)(void) {
    return sizeof page_app;
}

GfSwap* EXPORT(page_swaps)(void) {
    return page_swap_list;
}

/* Room for the patterns that page_look_up gives. */
char* EXPORT(page_text)(void) {
    return page_patterns;
}

int32_t EXPORT(page_text_bytes)(void) {
    return TEXT_BYTES;
}

void EXPORT(page_translate)(int32_t language) {
    gf_host_set_translator(language, page_look_up);
}

void EXPORT(page_start)(int32_t language, uint32_t seed) {
    GF_START(&page_app, language, seed);
}

#ifdef GF_KEY
void EXPORT(page_key)(int32_t key) {
    GF_KEY(&page_app, key);
}
#endif

void EXPORT(page_tick)(void) {
#ifdef GF_TICK
    GF_TICK(&page_app);
#endif
}

const GfLog* EXPORT(page_draw)(int32_t language, int32_t swap_count) {
    __builtin_memset(page_framebuffer, 0, sizeof page_framebuffer);
    gf_host_set_swaps(page_swap_list, swap_count);
    gf_host_begin();
    GF_RENDER(&page_app, (void*)page_framebuffer);
    gf_host_set_swaps(page_swap_list, 0);
    return gf_host_judge(page_framebuffer, language);
}

/* What the page calls, in client/draw/wasm-app.js.
 *
 * The build includes the app's headers, and defines GF_STATE, GF_START, GF_RENDER and, where the
 * app has them, GF_KEY and GF_TICK as the names under [state]. With GF_SEARCH, the size of the
 * screen is GF_WIDTH by GF_HEIGHT, and the fit search is linked too. */
#include "gf_host.h"

#define EXPORT(name) __attribute__((export_name(#name))) name
#define IMPORT(name) __attribute__((import_module("page"), import_name(#name)))

enum { MAX_SWAPS = 4096, TEXT_BYTES = 1 << 18, MESSAGE_WORDS = 1 << 20 };

#ifdef GF_STATE_BYTES
_Static_assert(
    sizeof(GF_STATE) == GF_STATE_BYTES,
    "the state has another size in a browser: it must hold no pointer, long or size_t");
#endif

IMPORT(look_up) const char* page_look_up(int32_t key, uint32_t count);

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

static void page_render(const void* state, uint8_t* framebuffer) {
    GF_RENDER((void*)state, (void*)framebuffer);
}

static GfRenderer page_renderer = {page_render,     &page_app, page_framebuffer,
                                   GF_BUFFER_BYTES, 0,         0};

const GfLog* EXPORT(page_draw)(int32_t language, int32_t swap_count) {
    page_renderer.language = language;
    return gf_host_render(&page_renderer, page_swap_list, swap_count, 1);
}

#ifdef GF_SEARCH
IMPORT(found)
void page_found(int32_t page, const GfLog*, const GfSwap*, int32_t count, int32_t is_measure);
IMPORT(doubt) void page_doubt(int32_t page, int32_t text, int32_t kind, int32_t detail);
IMPORT(patience) int32_t page_patience(int32_t made, int32_t in_sight);

static int32_t page_message_list[MESSAGE_WORDS];
static GfSearch page_fit = {
    .messages = page_message_list,
    .width = GF_WIDTH,
    .height = GF_HEIGHT,
    .render = gf_host_render,
    .renderer = &page_renderer,
    .found = page_found,
    .doubt = page_doubt,
    .patience = page_patience,
};

int32_t* EXPORT(page_messages)(void) {
    return page_message_list;
}

void EXPORT(page_search)(int32_t language, int32_t subject) {
    const GfLog* shown = page_draw(language, 0);
    page_fit.language = language;
    page_fit.subject = subject;
    if(gf_search_is_needed(&page_fit, shown)) gf_search(&page_fit, shown);
}

void EXPORT(page_forget)(int32_t key) {
    gf_search_forget(&page_fit, key);
}
#endif

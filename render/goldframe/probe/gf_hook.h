/* Hooks: how a file that only goldframe builds watches the app's functions.
 *
 *     #include "gf_hook.h"
 *     GF_HOOK(void, lcd_text, (int x, int y, const char* s)) {
 *         GF_TEXT(s, x, y, lcd_width(s), 8);
 *         GF_REAL(lcd_text)(x, y, s);
 *     }
 *
 * GF_HOOK(result, name, (parameters))
 *                       Every call of the app's function comes here instead. A C++ method is named
 *                       with its class, from a C++ file, and takes its object first:
 *                           GF_HOOK(size_t, Oled::write, (Oled* self, uint8_t c))
 * GF_REAL(name)         The app's own function. Use it below that function's GF_HOOK.
 *
 * A hook may use every macro of gf_probe.h, before or after GF_REAL, and what they report is
 * credited to the app's line that led to the call. What a call changes on the screen is the ink of
 * the text that its hook reports. There are some more macros:
 *
 * GF_CHAR(byte, x, y, w, h)
 *                       Like GF_TEXT, for a function that draws one character. The characters that
 *                       one line of the app draws in a row are one text, which a '\n' ends.
 * GF_LETTER(code, x, y, w, h)
 *                       Like GF_CHAR, but it takes a Unicode code point.
 * GF_DECODE(text, next) For strings that are not UTF-8, such as glyph numbers: gives their UTF-8,
 *                       to pass to GF_TEXT. `unsigned next(const unsigned char** at)` returns the
 *                       code point at `*at` and steps past it, or returns 0 at the end.
 * GF_SCROLLS_ACROSS()   The text just reported scrolls, so its box may cut it left and right.
 * GF_SCROLLS_DOWN()     Likewise above and below.
 */
#ifndef GF_HOOK_H
#define GF_HOOK_H

#ifndef GOLDFRAME_HOOKS
#error \
    "gf_hook.h must be included by a file of c.sources itself, and works only in goldframe's build for this PC"
#endif

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { GF_SCROLLS_X = 1, GF_SCROLLS_Y = 2 };

int gf_hook_enter(void);
void gf_hook_text(const char* text, int x, int y, int w, int h);
void gf_hook_text_in(
    const char* text, int x, int y, int w, int h, int box_x, int box_y, int box_w, int box_h);
void gf_hook_char(int byte, int x, int y, int w, int h);
void gf_hook_traits(int traits);

#ifdef __cplusplus
}
#endif

#undef GF_DRAW
#undef GF_TEXT
#undef GF_TEXT_IN
#undef GF_FILL
#undef GF_PIXEL
#undef GF_TEXT_BEGIN
#define GF_DRAW(call)                                                                             \
    __extension__({                                                                               \
        __attribute__((cleanup(gf_probe_leave), unused)) const int gf_entered_ = gf_hook_enter(); \
        call;                                                                                     \
    })
#define GF_HOOKED_(call) GF_USES_("GF_HOOKED_TEXT", call)
#define GF_TEXT(text, x, y, w, h) GF_HOOKED_(gf_hook_text((const char*)(text), x, y, w, h))
#define GF_TEXT_IN(text, x, y, w, h, box_x, box_y, box_w, box_h) \
    GF_HOOKED_(gf_hook_text_in((const char*)(text), x, y, w, h, box_x, box_y, box_w, box_h))
#define GF_CHAR(byte, x, y, w, h) GF_HOOKED_(gf_hook_char(byte, x, y, w, h))
#define GF_LETTER(code, x, y, w, h)                                                  \
    do {                                                                             \
        char gf_bytes_[4];                                                           \
        int gf_count_ = gf_put_utf8(gf_bytes_, code), gf_x_ = (x), gf_w_ = (w);      \
        for(int gf_at_ = 0; gf_at_ < gf_count_; gf_at_++, gf_x_ += gf_w_, gf_w_ = 0) \
            GF_CHAR(gf_bytes_[gf_at_], gf_x_, y, gf_w_, h);                          \
    } while(0)
#define GF_DECODE(text, next) gf_decode((const unsigned char*)(text), next)
#define GF_SCROLLS_ACROSS() gf_hook_traits(GF_SCROLLS_X)
#define GF_SCROLLS_DOWN() gf_hook_traits(GF_SCROLLS_Y)
#define GF_FILL(x, y, w, h) GF_DRAW(gf_probe_fill(x, y, w, h))
#define GF_PIXEL(x, y) GF_USES_("GF_PIXEL", GF_DRAW(gf_probe_pixel(x, y)))
#define GF_TEXT_BEGIN(text, face, x, y, w, h, kind) \
    GF_USES_("GF_TEXT_BEGIN", GF_DRAW(gf_probe_text_begin(text, face, x, y, w, h, kind)))

/* The build finds each hook's record and function by their names. It then makes the app's function
 * jump to the hook, and sets `real` to the distance from the record to the rest of that function.
 */
#define GF_HOOK(result, name, parameters) GF_HOOK_(__COUNTER__, 0, result, name, parameters)
#define GF_HOOK_(number, is_optional, result, name, parameters) \
    GF_HOOK_NUMBERED_(number, is_optional, result, name, parameters)
#define GF_REAL(name) GF_REAL_(name)

#define GF_RECORD_(number, is_optional, name)      \
    __attribute__((used)) static volatile struct { \
        int32_t real, optional, line;              \
        char function[sizeof #name];               \
    } gf_record_##number##_ = {1, is_optional, __LINE__, #name}
#define GF_REAL_ADDRESS_(number) \
    ((uintptr_t)&gf_record_##number##_ + (uintptr_t)(intptr_t)gf_record_##number##_.real)
/* By its section, the probe tells when a hook is entered and left. */
#define GF_IS_HOOK_ __attribute__((used, section("gf_hooks")))
#define GF_UNWATCHED_ __attribute__((unused, no_instrument_function))

GF_UNWATCHED_ static int gf_put_utf8(char* to, unsigned code) {
    int count = 1 + (code > 0x7F) + (code > 0x7FF) + (code > 0xFFFF), at;
    for(at = count - 1; at; at--, code >>= 6)
        to[at] = (char)(0x80 | (code & 0x3F));
    to[0] = (char)(count > 1 ? 0xF00u >> count | code : code);
    return count;
}

GF_UNWATCHED_ static const char*
gf_decode(const unsigned char* text, unsigned (*next)(const unsigned char**)) {
    static char decoded[1024];
    unsigned length = 0, code;
    while(text && length < sizeof decoded - 4 && (code = next(&text)))
        length += (unsigned)gf_put_utf8(decoded + length, code);
    decoded[length] = 0;
    return decoded;
}

#ifndef __cplusplus

#define GF_HOOK_NUMBERED_(number, is_optional, result, name, parameters) \
    GF_RECORD_(number, is_optional, name);                               \
    typedef result(*gf_type_of_##name) parameters;                       \
    GF_UNWATCHED_ static gf_type_of_##name gf_real_##name(void) {        \
        return (gf_type_of_##name)GF_REAL_ADDRESS_(number);              \
    }                                                                    \
    GF_IS_HOOK_ static result gf_hook_##number##_ parameters
#define GF_REAL_(name) gf_real_##name()

#else

/* A name with :: cannot be pasted into an identifier, so its hash picks among overloads of
 * gf_real(). Where one name has several hooks, each hook's own is the best match. */
GF_UNWATCHED_ constexpr uint64_t gf_hash(const char* name, uint64_t hash = 14695981039346656037u) {
    return *name ? gf_hash(name + 1, (hash ^ (uint8_t)*name) * 1099511628211u) : hash;
}
template <uint64_t hash> struct gf_name {};
template <int number> struct gf_inside {
    template <int other> GF_UNWATCHED_ operator gf_inside<other>() const {
        return {};
    }
};
typedef gf_inside<-1> gf_here;

#define GF_HOOK_NUMBERED_(number, is_optional, result, name, parameters) \
    GF_RECORD_(number, is_optional, name);                               \
    namespace {                                                          \
    struct gf_scope_##number {                                           \
        typedef gf_inside<number> gf_here;                               \
        typedef result(*gf_type) parameters;                             \
        GF_IS_HOOK_ static result gf_hook_##number##_ parameters;        \
    };                                                                   \
    }                                                                    \
    GF_UNWATCHED_ static gf_scope_##number::gf_type gf_real(             \
        gf_name<gf_hash(#name)>, gf_inside<number>) {                    \
        return (gf_scope_##number::gf_type)GF_REAL_ADDRESS_(number);     \
    }                                                                    \
    result gf_scope_##number::gf_hook_##number##_ parameters
#define GF_REAL_(name) gf_real(gf_name<gf_hash(#name)>(), gf_here())

#endif
#endif

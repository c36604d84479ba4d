/* What the ready hooks in hooks/ may use besides gf_hook.h. It is not for apps, and may change.
 *
 * A ready hook first says which display its library is drawing on. All that it reports then is in
 * that display's coordinates, as the app gives them, and the probe turns it into the frame's. */
#ifndef GF_READY_H
#define GF_READY_H

#include "gf_hook.h"

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A function that some versions or configurations of the library lack. A method may be named with
 * `*` for its class, and then every class's is hooked; read GF_REAL before any other such call. */
#define GF_HOOK_IF_DEFINED(result, name, parameters) \
    GF_HOOK_(__COUNTER__, 1, result, name, parameters)

/* Begins a function of a hook's own, which the probe need not be told of. */
#define GF_HELPER GF_UNWATCHED_ static

/* The innermost hook is called too often for a look at the screen each time. */
void gf_hook_is_frequent(void);

/* For a library that draws long after the app asked it to. The first gives the app's calls that
 * are under way. The second credits them with all that the innermost hook reports and paints. */
typedef struct {
    int32_t count, rows[8];
} GfCallers;
GfCallers gf_hook_callers(void);
void gf_hook_credit(const GfCallers* callers);

typedef struct {
    int32_t x, y, w, h;
} GfRect;

/* Displays. */

enum { GF_MIRROR_X = 1, GF_MIRROR_Y };
typedef struct {
    const void* id;
    int32_t width, height; /* of the panel, however it is turned */
    int32_t turns, mirror; /* quarter turns clockwise, from the app's coordinates to the panel's */
    bool is_canvas;        /* it is only memory, and is the screen only if no real display is */
    bool is_upright;       /* the library does not know its panel, and the size is the frame's */
    bool has_colours;      /* those of a grey or colour layout in the config */
} GfDisplay;

/* The bits of a pixel in the config's layout: 1, 2, 4, 8, 16 or 24. */
int32_t gf_display_depth(void);

/* The panel or the frame that the config describes, for a hook that must set a display up. */
GfRect gf_display_wanted(bool is_upright);
/* Returns whether it is the screen. On any other display, only texts are worth reporting. */
bool gf_display_use(const GfDisplay* display);
/* Some rows of the panel are in this memory, until the next call. With NULL, none are. */
typedef struct {
    const uint8_t* bytes;
    bool is_in_pages; /* as the "pages" layout, or else as "rows" */
    int32_t stride;   /* the bytes of a page or a row */
    int32_t top, rows;
    bool is_negative; /* 0 is ink */
    /* With a grey or colour layout, the bits of a pixel here: 4 or 8 for grey, 16 for RGB565, and
     * 24 or 32 for blue, green and red in that order. */
    int32_t depth;
    bool is_swapped; /* RGB565's high byte is first */
} GfBuffer;
void gf_display_follow(const GfBuffer* buffer);
/* For pixels that are in no such memory. The colour is 0 for blank, a level of grey, or RGB565. */
void gf_display_paint(GfRect rect, uint32_t colour);
/* The app has cleared the buffer. What it had sent shows until it draws or sends again. */
void gf_display_cleared(void);
void gf_display_sent(void);
/* The device shows a whole picture now. A firmware's scenes then see only such pictures, so any
 * other change to what it shows must be told of too. */
void gf_display_finished(void);
void gf_display_changed(void);

/* For a library that keeps objects. Its hook may define the first, which is called before a frame
 * is judged, and draws them all after calling the second. */
void gf_ready_draw(bool is_frame_from_driver);
void gf_display_forget(void);

/* What is said of each frame for as long as it holds. A message must be a constant. With a doubt
 * the frame may differ from the device's, and with a refusal it cannot become a golden. A doubt
 * of the display is of a command to it, and so is idle if screen.controller takes the commands. */
void gf_display_doubt(const char* message, bool holds);
void gf_screen_doubt(const char* message, bool holds);
void gf_screen_refuse(const char* message, bool holds);

/* Texts. Their ink is the pixels that the hook names, which it takes from the library's font. */

enum {
    GF_INVERTS = 16,       /* a trait: the text flips what is under it */
    GF_ELSEWHERE = 64,     /* it is not drawn on the screen itself, so its ink is not there */
    GF_STANDS_OUT = 128,   /* it is meant to show on anything, so it may touch its own colour */
    GF_MAY_SCROLL_Y = 256, /* as GF_SCROLLS_Y, but that is a guess */
    GF_OPAQUE = 512,       /* it paints its own background */
};
typedef struct {
    int32_t code;
    int32_t x, y, next_x, next_y; /* the pen before and after */
    GfRect cell;                  /* from the one to the other, and as high as the line */
    const GfRect* window;         /* what the library clips to, or NULL */
    int32_t traits;
    bool is_missing;
    bool is_byte;    /* the library took a byte of a string for the code */
    bool is_wrapped; /* it has moved the glyph to a new line, and the app did not ask it to */
} GfLetter;

/* Before the library draws it. The glyphs that one line of the app draws in a row are one text. */
void gf_text_glyph(const GfLetter* glyph);
/* Some ink of the last glyph, before it is clipped. */
void gf_text_ink(GfRect rect);
/* The glyphs between these calls are one text, wherever they are. `string` may be NULL. */
void gf_text_begin(const char* string);
void gf_text_end(void);

#ifdef __cplusplus
}
#endif
#endif

/* The probe's other side: what goldframe and the generated string table call. Apps use
 * gf_probe.h alone. Records hold only 32-bit integers, so that any host reads them as bytes;
 * log.py and the preview's log.js mirror them. */
#ifndef GF_HOST_H
#define GF_HOST_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define GF_LOG_VALUES 8
#define GF_NONE -1

/* A place in the C source, reached from its parent. Site 0 stands for "nobody said". */
typedef struct {
    int32_t parent, file, line; /* file is an offset into the log's chars, or GF_NONE */
} GfSite;

/* Kinds of box beyond gf_probe.h's two. */
enum {
    GF_KIND_NOTED = 2, /* GF_TEXT_IN's */
    GF_KIND_TO_EDGE    /* GF_TEXT's. For both, ink is 1 while the text seems to be in the frame */
};

typedef struct {
    int32_t key, face, kind, w, h;
    int32_t need_w, need_h, lines;
    int32_t values[GF_LOG_VALUES];
    int32_t x, y, site, language;
    int32_t chars;                                    /* offset of the string in the log's chars */
    int32_t first_shown, last_shown;                  /* lines of a scrolling text */
    int32_t ink;                                      /* glyph pixels that reached the frame */
    int32_t ink_left, ink_top, ink_right, ink_bottom; /* from the box's corner; clipped ink too */
    /* 1 if the app copied the key's string into this one. If it copied that of a second key too,
     * 2 and that key's number. */
    int32_t copied;
} GfText;

enum {
    /* Of a string, wherever it is drawn. */
    /* The text needs more room, or has ink outside its box. If its ink belies its hook, `detail`
     * is the width of that ink, and is negative if it runs on to the edge of the box. */
    GF_ERROR_OVERFLOW,
    GF_ERROR_TRUNCATED,  /* detail: the bytes that its buffer would need */
    GF_ERROR_MISSING,    /* detail: the code point. x: each of its bytes was drawn as a glyph */
    GF_ERROR_BLANK,      /* likewise; chars: the font, whose glyph has no ink */
    GF_ERROR_DROPPED,    /* likewise; the device's font lacks it. x: a draft language has it */
    GF_ERROR_MALFORMED,  /* detail: the byte at which its UTF-8 breaks */
    GF_ERROR_NOT_UTF8,   /* likewise, in a string that may be in some other encoding */
    GF_ERROR_RANGE,      /* detail: which value is outside its declaration; GF_NONE: the key */
    GF_ERROR_UNDECLARED, /* digits that are not from a key */
    GF_ERROR_LANGUAGE,   /* detail: the language that was drawn */
    /* Of a frame. */
    GF_ERROR_OFFSCREEN,        /* site painted x, y, w, h; with a text, that is its box */
    GF_ERROR_OVERPAINTED,      /* site painted over the text's pixel x, y */
    GF_ERROR_TOUCHED,          /* site's pixel x, y adjoins the text and has its colour */
    GF_ERROR_OVERLAPPED,       /* site drew the string `chars` across the text, from x, y */
    GF_ERROR_MAYBE_OVERLAPPED, /* likewise, unless it was cleared. detail: its next value left a
                                  part */
    GF_ERROR_INVISIBLE,        /* it has its background's colour. detail: only from x, y on */
    GF_ERROR_UNFINISHED,       /* GF_TEXT_BEGIN without GF_TEXT_END */
    GF_ERROR_FULL,             /* the log ran out of room */
    GF_ERROR_GREY,             /* the byte at x, y is `detail`, and that of other ink is w */
    GF_ERROR_VEILED,           /* site filled the screen, and neither cleared nor kept its texts */
    /* What the fit search could not do for a text. detail: how many phrases it has, or 0. */
    GF_DOUBT_NOT_DRAWN,    /* with another phrase, the app did not draw it */
    GF_DOUBT_TOO_MANY,     /* it has too many phrases, and no bound on them holds */
    GF_DOUBT_TOO_SLOW,     /* the host would not wait for them */
    GF_DOUBT_COPY_CHANGED, /* the app's copy of another phrase is not that phrase */
    GF_DOUBT_DIGITS,       /* its width is not made of those of its digits */
    GF_DOUBT_WRAPS,        /* it wraps, and has too many phrases to draw */
    GF_DOUBT_NEAR_INK,     /* some phrase that was not drawn may collide */
    GF_DOUBT_COMBINATIONS, /* it moves other things, and was not drawn with all their phrases */
    /* What the probe could not do for a hooked text. */
    GF_DOUBT_NO_INK,    /* its call changed nothing in its place */
    GF_DOUBT_MARQUEE,   /* it is cut left or right, and seems to scroll */
    GF_DOUBT_PART_LINE, /* it is cut above or below, and seems to be a row of a list */
    GF_DOUBT_ELSEWHERE, /* it is on a canvas, or another display */
    GF_DOUBT_BLANK,     /* it does not show, and may have been erased */
    /* Of a frame, in the words of `chars`, which may name x, y, w and h in braces. */
    GF_DOUBT_SCREEN, /* it may not be what the device shows */
    GF_ERROR_SCREEN  /* it cannot be a golden */
};

typedef struct {
    int32_t kind, text, site, detail, x, y, w, h;
    int32_t chars; /* offset of a name or a string in the log's chars */
} GfError;

typedef struct {
    int32_t site_count, text_count, error_count, char_count;
    /* The number of a whole-screen fill through which texts still show, as when a screen is
     * inverted, or 0. It is negative if they are dimmed. The log lacks them until
     * gf_host_see_through() and a new drawing. */
    int32_t sheer_fill;
    const GfSite* sites;
    const GfText* texts;
    const GfError* errors;
    const char* chars;
    /* The frame. In 1 bit, rows of bytes, high bit leftmost, and 1 is ink. Otherwise each pixel
     * has a byte for grey, or one each for red, green and blue. */
    const uint8_t* rows;
    const void* trace; /* a GfTrace, for the fit search */
    int32_t format; /* 0 for 1 bit, or else its place among FORMATS of colour_frame.py, from 1 */
} GfLog;

/* Wherever the app asks for key `from`, it gets key `to` with these values. */
typedef struct {
    int32_t from, to, values[GF_LOG_VALUES];
    int32_t first_call, last_call; /* unless both are 0, only these calls of gf_format() do */
    char digits[16];               /* unless empty, the text in place of that of `to` */
} GfSwap;

/* How to draw an app that has a plain state. */
typedef struct {
    void (*render)(const void* state, uint8_t* framebuffer);
    const void* state;
    uint8_t* framebuffer;
    int32_t bytes, unpainted, language; /* each byte is `unpainted` before it is drawn */
} GfRenderer;

/* Stands in for a whole language, its plural rule too: gives a key's pattern for the number that
 * it counts, or NULL to have the source language's drawn. */
typedef const char* (*GfTranslator)(int32_t key, uint32_t count);

/* Counts calls since the library was loaded, which shows whether its globals are fresh. */
int32_t gf_host_claim(void);
/* Memory for the log: zeroed, or else last used by this library. Most of what it costs to load the
 * library anew is touching fresh pages, which this saves. Declined if the log has entries. */
int32_t gf_host_table_bytes(void);
void gf_host_lend(void* memory);
/* Forgets what was drawn. */
void gf_host_begin(void);
/* Holds until the next call, and the array stays the caller's. Unless frames are to be `judged`,
 * texts are only measured, which is quicker. */
void gf_host_set_swaps(const GfSwap* swaps, int32_t count, int32_t judged);
/* In the frame to come, the whole-screen fill of this number does not begin a new frame. */
void gf_host_see_through(int32_t fill);
/* Judges the finished frame. `language` is the one that it should be in. In a watched build, NULL
 * stands for the screen that a ready hook keeps. */
const GfLog* gf_host_judge(const uint8_t* framebuffer, int32_t language);
/* All of the above. Unless `swaps` is NULL, this is another drawing of the frame rendered last. */
const GfLog*
gf_host_render(const GfRenderer* renderer, const GfSwap* swaps, int32_t count, int32_t judged);
/* Writes the site that painted each pixel last, as pairs of a site and how many pixels in a row it
 * has. There is room if `runs` has two for each pixel. Returns how many it wrote. */
int32_t gf_host_owners(uint16_t* runs);
/* One language at a time may have a translator. GF_NONE is none. */
void gf_host_set_translator(int32_t language, GfTranslator translator);

/* Only a watched build has what follows. Its addresses count from that of gf_host_claim(). */
enum {
    GF_RANK_APP,
    GF_RANK_SCREEN,  /* a function that seems to be the app's, in a file of the graphics library */
    GF_RANK_LIBRARY, /* named only if nothing else led to the call */
    GF_RANK_NONE
};
typedef struct {
    int32_t address, rank, file, line; /* it lasts to the next one's address */
} GfLine;
/* Both stay the caller's. A line's file is an offset into `names`. */
void gf_host_set_lines(const GfLine* lines, int32_t count, const char* names);
/* The framebuffer that the app draws into: an address, and then what to add after following each
 * pointer. */
void gf_host_watch_at(const int32_t* path, int32_t length);
/* Where that is now, or NULL. */
uint8_t* gf_host_watched(void);
/* Returns how many hooks have been called. */
int32_t gf_host_hooks_reached(const int32_t** addresses);

/* Only a firmware with its own main loop has these, which are in device/. */
enum { GF_CUE_NONE, GF_CUE_KEY_READ, GF_CUE_PICTURE };
typedef struct {
    int32_t has_returned;
    int32_t frames, is_drawing; /* how many were whole, and whether another has texts already */
    int32_t spin; /* 0, unless it ended in a loop that waits for memory; this tells them apart */
} GfStep;
/* `spans` are pairs of an address and a size, which hold the globals, and stay the caller's. */
void gf_device_start(int32_t main, const int32_t* spans, int32_t span_count);
void gf_device_add_timer(int32_t handler, int32_t period_us);
void gf_device_set_key(int32_t key, int32_t is_down);
/* Runs until `ms` after the cue, or for `patience_ms` if that never comes. */
const GfStep* gf_device_run(int32_t ms, int32_t cue, int32_t patience_ms);
/* Whether any key or timer ends the loop that it spins in. Call it in a copy of the process. */
int32_t gf_device_can_go_on(int32_t key_count);
void gf_device_report_stuck(void);
/* The last whole frame, or NULL if there is no telling what the display shows. */
const GfLog* gf_device_frame(void);
int32_t gf_device_owners(uint16_t* runs);
void gf_device_see_through(const int32_t* fills, int32_t count);

/* Only a build with GF_BRANCHES has this. `blocks` has a byte for each address from `first` on,
 * which is 0 unless a block of the drawing code calls the probe from there. The branches that drew
 * the last frame are written to `taken`, and their count is returned. Each has the place of its
 * block in the low half, and in the high half that of the block before: 0 at the start of a
 * function, and 1 if it is not known. */
#define GF_MAX_BRANCHES 49152
enum { GF_BLOCK = 1, GF_BLOCK_ENTRY = 2, GF_BLOCK_REACHED = 4 };
int32_t gf_host_branches(uint8_t* blocks, int32_t first, int32_t length, uint64_t* taken);

/* For gf_format() and gf_glyph(). */
const GfSwap* gf_host_swap(int32_t key);
const char* gf_host_override(int32_t language, int32_t key);
GfTranslator gf_host_translator(int32_t language);
void gf_host_phrase(
    const char* text, int32_t language, int32_t key, const int32_t* values, int32_t count,
    int32_t undeclared_value, int32_t bytes_needed);
void gf_host_glyph(const char* font_name, uint32_t code, int32_t flaws);

/* The fit search, in search.c. It draws the pages of one subject, a frame or a scene, with other
 * phrases, and hands back the drawings that tell something. */
typedef struct {
    /* For each key: where its family is in this array, and how many keys that has; where its
     * placeholders are, and how many; which of them picks its plural form, or GF_NONE; and its
     * traits, which search/shortlist.h lists. For each
     * placeholder: its least and greatest value and GF_NONE, or else 0, the place of its last word
     * in the list of their keys, and where that list is. */
    const int32_t* messages;
    int32_t width, height, language;
    int32_t subject; /* tells it from others, and is the same if it is searched again */

    /* A plain state is drawn by `render`, which is gf_host_render(). */
    const GfLog* (*render)(const GfRenderer*, const GfSwap*, int32_t count, int32_t judged);
    const GfRenderer* renderer;
    /* Otherwise `replay` draws each page and passes its log to gf_search_page(), until that
     * returns 0. It returns 0 itself to end the search. */
    int32_t (*replay)(const GfSwap* swaps, int32_t count, int32_t judged);

    /* This drawing has a new error, or else, if `is_measure`, some key's tightest phrase. */
    void (*found)(int32_t page, const GfLog*, const GfSwap*, int32_t count, int32_t is_measure);
    /* A GF_DOUBT, of a text of the page as the scene drew it. */
    void (*doubt)(int32_t page, int32_t text, int32_t kind, int32_t detail);
    /* Is told how many drawings were made and how many are in sight. It returns after how many
     * more it should be asked again, or 0 if they would take too long. */
    int32_t (*patience)(int32_t made, int32_t in_sight);
} GfSearch;

/* Whether the frame has a string that could be another. */
int32_t gf_search_is_needed(const GfSearch* search, const GfLog* log);
/* `shown` is the log of a plain state's own frame, or NULL for a scene. */
void gf_search(const GfSearch* search, const GfLog* shown);
int32_t gf_search_page(const GfLog* log);
/* Drops what was learned of a key, whose text has changed. GF_NONE is every key. */
void gf_search_forget(const GfSearch* search, int32_t key);

#ifdef __cplusplus
}
#endif

#endif

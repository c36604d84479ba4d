/* The probe's other side: what goldframe and the generated string table call. Apps use
 * gf_probe.h alone. Records hold only 32-bit integers, so that any host reads them as bytes;
 * log.py mirrors them. */
#ifndef GF_HOST_H
#define GF_HOST_H

#include <stdint.h>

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
} GfText;

enum {
    GF_FAULT_OVERFLOW,    /* the text needs more room, or has ink outside its box */
    GF_FAULT_TRUNCATED,   /* detail: the bytes that its buffer would need */
    GF_FAULT_MISSING,     /* detail: the code point */
    GF_FAULT_RANGE,       /* detail: which value is outside its declaration; GF_NONE: the key */
    GF_FAULT_UNDECLARED,  /* digits in a text without a key */
    GF_FAULT_LANGUAGE,    /* detail: the language that was drawn */
    GF_FAULT_OFFSCREEN,   /* site painted x, y, w, h; with a text, that is its box */
    GF_FAULT_OVERPAINTED, /* site painted over the text's pixel x, y */
    GF_FAULT_TOUCHED,     /* site's pixel x, y adjoins the text and has its colour */
    GF_FAULT_UNFINISHED,  /* GF_TEXT_BEGIN without GF_TEXT_END */
    GF_FAULT_FULL         /* the log ran out of room */
};

typedef struct {
    int32_t kind, text, site, detail, x, y, w, h;
} GfFault;

typedef struct {
    int32_t site_count, text_count, fault_count, char_count;
    const GfSite* sites;
    const GfText* texts;
    const GfFault* faults;
    const char* chars;
    const uint16_t* owners; /* for each pixel, the site that painted it last */
    const uint8_t* rows;    /* the frame: rows of bytes, high bit leftmost, 1 is ink */
} GfLog;

/* Wherever the app asks for key `from`, it gets key `to` with these values. */
typedef struct {
    int32_t from, to, values[GF_LOG_VALUES];
} GfSwap;

/* Stands in for a table entry: its plural forms, each ending in NUL. */
typedef struct {
    int32_t language, key;
    const char* forms;
} GfOverride;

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
/* Judges the finished frame. `language` is the one that it should be in. */
const GfLog* gf_host_judge(const uint8_t* framebuffer, int32_t language);
/* The arrays stay the caller's, and hold until the next call. */
void gf_host_set_swaps(const GfSwap* swaps, int32_t count);
void gf_host_set_overrides(const GfOverride* overrides, int32_t count);
/* One language at a time may have a translator. GF_NONE is none. */
void gf_host_set_translator(int32_t language, GfTranslator translator);

/* For gf_format(). */
const GfSwap* gf_host_swap(int32_t key);
const char* gf_host_override(int32_t language, int32_t key);
GfTranslator gf_host_translator(int32_t language);
void gf_host_phrase(
    const char* text, int32_t language, int32_t key, const int32_t* values, int32_t count,
    int32_t undeclared_value, int32_t bytes_needed);

#endif

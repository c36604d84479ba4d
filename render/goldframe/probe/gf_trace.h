/* What the probe tells the fit search of a frame, beyond the log that hosts read. */
#ifndef GF_TRACE_H
#define GF_TRACE_H

#include "gf_host.h"

#include <stdbool.h>

/* A stroke is one fill, one text, or one run of pixels from one site. They are numbered in order.
 */
typedef struct {
    int16_t x, y;
    uint32_t under; /* the stroke that had the pixel before */
} GfDot;

typedef struct {
    int32_t first_dot, end_dot, clipped;
    int32_t asked, call; /* the key that the app asked gf_format() for, and in which call */
    uint32_t stroke, hash;
} GfTextTrace;

enum { GF_RECENT_PHRASES = 128 };

typedef struct {
    const GfTextTrace* texts;
    const GfDot* dots;       /* the ink of the texts */
    const uint16_t* owners;  /* for each pixel, the site that painted it last */
    const uint32_t* strokes; /* and its stroke */
    const int32_t* layers;   /* of each site */
    uint64_t paint_hash;     /* of where all was painted that is no text */
    /* Keys that were formatted and not drawn as they were, if some text may have been made of
     * them. */
    int32_t loose_count, loose_keys[GF_RECENT_PHRASES];
} GfTrace;

static inline uint64_t gf_mix(uint64_t hash, int64_t value) {
    hash = (hash ^ (uint64_t)value) * 0x9E3779B97F4A7C15u;
    return hash ^ hash >> 29;
}

/* Of the one-line probe, which reports no ink. */
static inline bool gf_is_noted(const GfText* text) {
    return text->kind >= GF_KIND_NOTED;
}

#endif

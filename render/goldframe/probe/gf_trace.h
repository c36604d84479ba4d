/* What the probe tells the fit search of a frame, beyond the log that hosts read. */
#ifndef GF_TRACE_H
#define GF_TRACE_H

#include "gf_host.h"

#include <stdbool.h>

/* GF_LAYOUT is one of these, which are the LAYOUTS of model/layouts.py. */
#define LAYOUT_XBM 0
#define LAYOUT_ROWS 1
#define LAYOUT_PAGES 2
#define LAYOUT_BYTES 3
#define LAYOUT_GREY2 4
#define LAYOUT_GREY4 5
#define LAYOUT_GREY8 6
#define LAYOUT_RGB565 7
#define LAYOUT_RGB565BE 8
#define LAYOUT_RGB888 9
#define GF_COLOUR (GF_LAYOUT >= LAYOUT_GREY2) /* grey counts as colour */
#define GF_CHANNELS (GF_LAYOUT >= LAYOUT_RGB565 ? 3 : 1)
#define GF_ROW_BYTES(width) \
    (GF_COLOUR ? GF_CHANNELS * (width) : ((width) + 7) / 8) /* of a frame */

#if GF_COLOUR
typedef uint32_t Colour; /* a grey from 0 to 255, or 0xRRGGBB */

/* A step of RGB565. Nobody reads a text that is no further from its background, and blending a
 * colour with itself may be out by as much. Goldens are compared without it. */
enum { FAINT = 9 };

static inline Colour gf_colour_at(const uint8_t* rows, int32_t pixel) {
    const uint8_t* at = rows + pixel * GF_CHANNELS;
    return GF_CHANNELS == 1 ? *at : (Colour)(at[0] << 16 | at[1] << 8 | at[2]);
}

/* In the channel that differs most. */
static inline int32_t gf_distance(Colour a, Colour b) {
    int32_t most = 0;
    for(int channel = 0; channel < GF_CHANNELS; channel++, a >>= 8, b >>= 8) {
        int32_t apart = __builtin_abs((int32_t)(a & 0xFF) - (int32_t)(b & 0xFF));
        if(apart > most) most = apart;
    }
    return most;
}

static inline bool gf_is_alike(Colour a, Colour b) {
    return gf_distance(a, b) <= FAINT;
}
#else
typedef bool Colour; /* whether it is ink */
#endif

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
#if GF_COLOUR
    Colour colour; /* of its solid pixels, once it is judged */
#endif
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

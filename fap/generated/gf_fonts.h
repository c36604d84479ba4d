/* Written by `goldframe generate` from goldframe.toml. Do not edit. */
/* clang-format off */
#ifndef GF_FONTS_H
#define GF_FONTS_H

#include <stdint.h>

/* The ink is width x height pixels, `left` of them right of the pen and `top` below the top of
 * the line. Its rows are at the font's bitmaps + offset, in whole bytes, high bit leftmost. */
typedef struct {
    uint16_t code, offset;
    uint8_t width, height;
    int8_t left, top;
    uint8_t advance;
} GfGlyph;

typedef struct {
    const GfGlyph* glyphs;
    const uint8_t* bitmaps;
    uint32_t count;
    uint8_t ascent, descent;
} GfFont;

extern const GfFont gf_font_text;
extern const GfFont gf_font_small;

/* NULL if the font lacks the code point. */
const GfGlyph* gf_glyph(const GfFont* font, uint32_t code);

#endif

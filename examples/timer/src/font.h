#pragma once

#include <stdint.h>

typedef struct {
    uint16_t code;
    uint8_t width;
    uint8_t columns[5]; /* the lowest bit is at the top */
} Glyph;

/* NULL if the font lacks it. */
const Glyph* font_glyph(unsigned code);

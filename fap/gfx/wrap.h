// Breaking UTF-8 text into lines. Nothing here paints.
//
// A line may break at a space, after a hyphen with no digit beside it, and at a soft hyphen; it
// must break at '\n'. A word that is too long gets a line to itself, wider than was asked for.
#pragma once

#include "generated/gf_fonts.h"

#include <stdbool.h>

#define SOFT_HYPHEN 0xAD

typedef struct {
    const char* start;
    const char* end;
    const char* next; // where the following line starts; NULL after the last
    int width;        // to the last ink, the added hyphen included
    bool hyphenated;  // broken at a soft hyphen, so a hyphen is added
} Line;

// The longest line from `start` that is no wider than `room`, or failing that the shortest.
Line wrap_line(const GfFont* font, const char* start, int room);
int wrap_count_lines(const GfFont* font, const char* text, int room);

// Reads one code point, and moves past it.
uint32_t wrap_next_code(const char** text);
// The glyph for `code`, or the one of U+FFFD if the font has none.
const GfGlyph* wrap_glyph(const GfFont* font, uint32_t code);

// Test-only pictures of the fonts and of wrapping, which no screen of the game shows whole.
#pragma once

#include "gfx/text.h"

// A frame with `text` alone, in a ruled box of this size.
void specimen_draw(uint8_t* pixels, const char* text, int width, int height, TextStyle style);

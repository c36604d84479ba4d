/* Drawing on a 128x64 display whose bytes are columns of 8 pixels. */
#pragma once

enum { GFX_WIDTH = 128, GFX_HEIGHT = 64, GFX_LINE = 7 };

void gfx_clear(void);
void gfx_fill(int x, int y, int w, int h);
void gfx_invert(int x, int y, int w, int h);
/* Reads one letter of UTF-8, and moves past it. */
unsigned gfx_next_letter(const char** text);
int gfx_text_width(const char* text, int scale);
void gfx_text(int x, int y, const char* text, int scale);
void gfx_send(void);

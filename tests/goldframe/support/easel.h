/* A small app whose fonts and screens are all data, for random tests of the fit search. */
#include <stdint.h>

enum { EASEL_WIDTH = 96, EASEL_HEIGHT = 24 };

typedef struct {
    int32_t key, values[2]; /* a key of -1 draws nothing */
    int32_t x, y, w, h, font;
    int32_t align; /* 0 to 2, from left to right */
    int32_t is_one_line, follows, is_underlined, is_boxed_tightly, is_copied;
} Label;

typedef struct {
    int32_t x, y, colour, is_on_top; /* an x of -1 draws nothing */
} Speck;

typedef struct {
    Label labels[2];
    Speck speck;
    int32_t paper, language;
} Sheet;

extern uint8_t easel_pixels[EASEL_WIDTH * EASEL_HEIGHT];
void easel_start(Sheet* sheet, uint8_t language, uint32_t seed);
void easel_render(const Sheet* sheet, uint8_t* pixels);

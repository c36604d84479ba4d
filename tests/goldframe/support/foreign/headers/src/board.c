#include "board.h"

int clock_ticks;
__typeof__(unnamed) unnamed;

#define LAST_OF(name, Type)                 \
    int last_of_##name(const Type* value) { \
        return (int)value->last;            \
    }
LAST_OF(wire, Wire)
LAST_OF(halves, Halves)
LAST_OF(nested, Nested)
LAST_OF(aligned, Aligned)
LAST_OF(bits, Bits)
LAST_OF(node, Node)
LAST_OF(spaced, Spaced)

int last_of_unnamed(void) {
    return unnamed.last;
}

Spaced* the_spaced(void) {
    static Spaced spaced = {1, 77};
    return &spaced;
}

int sum(int count, const int values[static count]) {
    return count ? values[0] + sum(count - 1, values + 1) : 0;
}

int apply(int (*function)(int), int value) {
    return function(value);
}

int (*chosen(void))(int) {
    return step;
}

bool is_noon(const struct tm* moment, struct timeval* precisely, FILE* log) {
    return moment->tm_hour == 12 && !precisely->tv_usec && !log;
}

int step(int by) {
    return by + 100;
}

int write(int value) {
    return value * 2;
}

const struct icon {
    int size;
} door_icon = {16};
const Font big_font = {8};
FixedFont small_font = {4};
const double scale = 1.5;
const Font* const default_font = &big_font;
static unsigned char shadow[32];

static int is_font(const Font* font, const Font* other) {
    shadow[0] = 1;
    return font == other;
}

int is_big_font(const Font* font) {
    return is_font(font, &big_font);
}

int size_of_icon(const struct icon* icon) {
    return icon->size;
}

#pragma once
#include "vendor.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>
#include <time.h>

#define ROWS 6
#define BIT(n) (1u << (n))
#define CELLS (ROWS * 14 + BIT(2))
#define BELOW (-ROWS / 4)
#define ALL_ONES (~0ull)
#define NARROWED ((uint8_t)0x1FF)
#define NEWLINE '\n'
#define WIDE UINT32_C(70000)
#define WIRE_BYTES sizeof(Wire)
#define LAST_MODE (MODE_BACK + 1)
#define GREETING "hello"
#define RATIO 1.5f
#define DIVIDED (1 / 0)
#define NOW clock_ticks
#define FOREVER for(;;)
#define OPENS BIT(
#define OPENED OPENS

typedef enum { MODE_LINE = '\n', MODE_MASK = (uint8_t)~1, MODE_BACK = ROWS > 2 ? -3 : 3 } Mode;
typedef enum __attribute__((packed)) { SMALL_A, SMALL_B = 200 } Small;
enum __attribute__((packed)) tiny { TINY_LOW = -2 };

#pragma pack(push, 1)
typedef struct {
    uint8_t first;
    uint32_t last;
} Wire;
#pragma pack(2)
typedef struct {
    uint8_t first;
    uint32_t middle;
    uint8_t odd[3];
    uint64_t last;
} Halves;
#pragma pack(pop)

typedef struct {
    uint8_t first;
    Halves inner;
    Small small;
    enum tiny tiny;
    uint8_t last;
} Nested;

typedef struct {
    uint8_t first;
    uint8_t last __attribute__((aligned(4)));
} Aligned;

typedef struct {
    unsigned first : 3, : 2;
    bool lit : 1;
    union {
        uint8_t byte;
        struct {
            uint8_t low : 4, high : 4;
        };
    };
    int last : 9;
    _Static_assert(ROWS, "inside a struct");
} Bits;

extern struct __attribute__((packed)) {
    uint8_t first;
    uint16_t last;
} unnamed;

struct node {
    struct node* next;
    struct driver* driver;
    void (*visit)(struct node* node);
    uint8_t last;
    uint8_t rest[];
};
typedef struct node Node;

typedef struct {
    char first;
    _Alignas(64) int last;
} Spaced;
typedef Spaced AlsoSpaced;
typedef struct {
    AlsoSpaced inner;
} HoldsSpaced;

#pragma pack(push, 1)
struct straddling {
    uint8_t first : 7;
    uint32_t last : 30;
};
#pragma pack(pop)

typedef int Vector __attribute__((vector_size(16)));
typedef struct {
    Vector lanes;
} HoldsVector;
Vector vector_sum(Vector a, Vector b);
void log_list(const char* format, va_list arguments);
_Complex int gaussian(void);

extern int clock_ticks;
static int private_limit = 3;

typedef struct {
    int width;
} Font;
typedef const Font FixedFont;
extern const Font big_font;
extern FixedFont small_font;
extern const struct icon door_icon;
extern const double scale;
extern const Font* const default_font;
static const Font header_font = {5};
int is_big_font(const Font* font);
int size_of_icon(const struct icon* icon);
void never_defined(void);
__attribute__((weak)) const uint8_t logo[] = {1, 2, 3};

int last_of_wire(const Wire* value) __attribute__((nonnull, warn_unused_result));
int last_of_halves(const Halves* value);
int last_of_nested(const Nested* value);
int last_of_aligned(const Aligned* value);
int last_of_bits(const Bits* value);
int last_of_node(const Node* value);
int last_of_unnamed(void);
Spaced* the_spaced(void);
int last_of_spaced(const Spaced* value);
int sum(int count, const int values[static count]);
int apply(int (*function)(int), int value);
int (*chosen(void))(int);
bool is_noon(const struct tm* moment, struct timeval* precisely, FILE* log);

static inline int area(int w, int h) {
    __asm__ volatile("" ::: "memory");
    return (int)vendor_twice(w * h) / 2 + clock_ticks;
}

static inline __attribute__((always_inline)) int square(int side) {
    return area(side, side);
}

inline int plain_inline(int value) {
    return value + 1;
}

static inline void enter_critical(void) {
    __disable_irq();
}

int main(void);
int step(int by);
int write(int value);
int call_own_names(void);

#include "oven.h"

#include <assert.h>
#include <string.h>

static struct {
    volatile int mode, degrees;
}* volatile current;
static void (*volatile on_done)(void);
static volatile int is_done;

static inline int degrees_now(void) {
    return current->degrees;
}

void read_null(void) {
    pixels[0] = degrees_now() / 10;
}

void call_null(void) {
    on_done();
}

void divide(int by) {
    pixels[0] = 100 / by;
}

void check(int degrees) {
    assert(degrees < 300);
}

int recurse(int depth) {
    volatile char kept[64] = {1};
    return depth < 0 ? 0 : recurse(depth + 1) / kept[0] + kept[1];
}

void copy_to(char* target, int size) {
    memcpy(target, pixels, size);
}

void spin(void) {
    while(!is_done) {
    }
}

void smash_stack(int size) {
    static volatile char* volatile target;
    char small[8];
    target = small;
    while(size--)
        target[size] = 0x41;
    assert(!size);
}

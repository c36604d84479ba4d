#include "bare.h"

#include <string.h>

static unsigned char pixels[122 * 250];

void copy_in(const char* data, int size) {
    memcpy(pixels, data, (size_t)size);
}

unsigned char* framebuffer(void) {
    return pixels;
}

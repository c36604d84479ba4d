#include "string.h"

/* These three are instructions of WebAssembly's own. */

void* memcpy(void* to, const void* from, size_t size) {
    return __builtin_memcpy(to, from, size);
}

void* memmove(void* to, const void* from, size_t size) {
    return __builtin_memmove(to, from, size);
}

void* memset(void* to, int byte, size_t size) {
    return __builtin_memset(to, byte, size);
}

int memcmp(const void* one, const void* other, size_t size) {
    for(const unsigned char *a = one, *b = other; size; size--, a++, b++)
        if(*a != *b) return *a - *b;
    return 0;
}

size_t strlen(const char* text) {
    size_t length = 0;
    while(text[length])
        length++;
    return length;
}

int strcmp(const char* one, const char* other) {
    for(; *one && *one == *other; one++)
        other++;
    return (unsigned char)*one - (unsigned char)*other;
}

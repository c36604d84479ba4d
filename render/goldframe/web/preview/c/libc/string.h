/* All of the C library that most drawing code needs. With it, an app is built in seconds; one that
 * needs more is built with zig's whole library, which takes a minute the first time. */
#ifndef GF_STRING_H
#define GF_STRING_H

#include <stddef.h>

void* memcpy(void* to, const void* from, size_t size);
void* memmove(void* to, const void* from, size_t size);
void* memset(void* to, int byte, size_t size);
int memcmp(const void* one, const void* other, size_t size);
size_t strlen(const char* text);
int strcmp(const char* one, const char* other);

#endif

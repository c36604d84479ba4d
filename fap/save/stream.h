// Fields to bytes, or bytes to fields. One list of calls does both, so the two cannot drift apart.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint8_t* bytes;
    size_t size;
    size_t at;        // counts on past `size`, where nothing is read or written
    uint16_t version; // of the file's format: a field that a later one added is left out
    bool writing;     // if so the fields are only read; if not, the bytes are
} Stream;

void stream_bytes(Stream* stream, uint8_t* field, size_t count);
void stream_u8(Stream* stream, uint8_t* field);
// The low byte comes first.
void stream_u16(Stream* stream, uint16_t* field);
void stream_u32(Stream* stream, uint32_t* field);

// Two's complement.
static inline void stream_i16(Stream* stream, int16_t* field) {
    stream_u16(stream, (uint16_t*)field);
}

static inline void stream_i32(Stream* stream, int32_t* field) {
    stream_u32(stream, (uint32_t*)field);
}

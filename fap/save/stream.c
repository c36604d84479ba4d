#include "save/stream.h"

// Returns what the bytes hold afterwards.
static uint32_t pass(Stream* stream, uint32_t value, size_t width) {
    uint32_t passed = 0;
    for(size_t i = 0; i < width; i++, stream->at++) {
        if(stream->at >= stream->size) continue;
        if(stream->writing) stream->bytes[stream->at] = (uint8_t)(value >> 8 * i);
        passed |= (uint32_t)stream->bytes[stream->at] << 8 * i;
    }
    return passed;
}

void stream_u8(Stream* stream, uint8_t* field) {
    uint8_t passed = pass(stream, *field, sizeof *field);
    if(!stream->writing) *field = passed;
}

void stream_u16(Stream* stream, uint16_t* field) {
    uint16_t passed = pass(stream, *field, sizeof *field);
    if(!stream->writing) *field = passed;
}

void stream_u32(Stream* stream, uint32_t* field) {
    uint32_t passed = pass(stream, *field, sizeof *field);
    if(!stream->writing) *field = passed;
}

void stream_bytes(Stream* stream, uint8_t* field, size_t count) {
    for(size_t i = 0; i < count; i++)
        stream_u8(stream, &field[i]);
}

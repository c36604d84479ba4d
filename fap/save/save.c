#include "save/save.h"

#include <string.h>

#include "save/fields.h"
#include "ui/session_possible.h"

// The header has a checksum of its own and never changes, so that any version can tell a later
// one's file from a damaged one.
typedef struct {
    uint32_t magic;
    uint16_t version;
    uint16_t length; // of the body
    uint32_t counter;
    uint32_t body_crc;
    uint32_t header_crc; // of the fields above
} Header;

#define HEADER_BYTES 20
#define CHECKED_HEADER_BYTES 16

_Static_assert(HEADER_BYTES + sizeof(Saved) < SAVE_CAPACITY, "a file may outgrow its buffer");

#define MAGIC(a, b, c, d) ((a) | (b) << 8 | (c) << 16 | (uint32_t)(d) << 24)

static const struct {
    uint32_t magic;
    uint16_t version;
} KINDS[] = {
    [SAVE_SESSION] = {MAGIC('J', 'K', 'S', 'V'), SESSION_VERSION},
    [SAVE_SETTINGS] = {MAGIC('J', 'K', 'C', 'F'), SETTINGS_VERSION},
};

// The CRC-32 of zip and PNG, bit by bit, since a table would take a kilobyte.
static uint32_t crc_of(const uint8_t* bytes, size_t size) {
    uint32_t crc = 0xFFFFFFFF;
    for(size_t i = 0; i < size; i++) {
        crc ^= bytes[i];
        for(int bit = 0; bit < 8; bit++)
            crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320 : 0);
    }
    return ~crc;
}

static void checked_header_fields(Stream* stream, Header* header) {
    stream_u32(stream, &header->magic);
    stream_u16(stream, &header->version);
    stream_u16(stream, &header->length);
    stream_u32(stream, &header->counter);
    stream_u32(stream, &header->body_crc);
}

static void body_fields(Stream* stream, uint8_t kind, void* value) {
    if(kind == SAVE_SESSION)
        fields_of_session(stream, value);
    else
        fields_of_settings(stream, value);
}

size_t save_encode(uint8_t kind, const void* value, uint32_t counter, uint8_t* bytes) {
    Stream stream = {bytes, SAVE_CAPACITY, HEADER_BYTES, KINDS[kind].version, .writing = true};
    body_fields(&stream, kind, (void*)value);

    Header header = {.magic = KINDS[kind].magic, .version = stream.version, .counter = counter};
    header.length = stream.at - HEADER_BYTES;
    header.body_crc = crc_of(bytes + HEADER_BYTES, header.length);
    stream.at = 0;
    checked_header_fields(&stream, &header);
    header.header_crc = crc_of(bytes, CHECKED_HEADER_BYTES);
    stream_u32(&stream, &header.header_crc);
    return HEADER_BYTES + header.length;
}

static uint8_t read_header(Stream* stream, uint8_t kind, Header* header) {
    checked_header_fields(stream, header);
    stream_u32(stream, &header->header_crc);
    if(stream->size < HEADER_BYTES || header->magic != KINDS[kind].magic ||
       header->header_crc != crc_of(stream->bytes, CHECKED_HEADER_BYTES))
        return STORAGE_DAMAGED;
    if(header->version > KINDS[kind].version) return STORAGE_NEWER;
    bool whole = header->version > 0 && header->length == stream->size - HEADER_BYTES &&
                 header->body_crc == crc_of(stream->bytes + HEADER_BYTES, header->length);
    return whole ? STORAGE_DONE : STORAGE_DAMAGED;
}

uint8_t
save_decode(uint8_t kind, const uint8_t* bytes, size_t size, Saved* saved, uint32_t* counter) {
    Stream stream = {.bytes = (uint8_t*)bytes, .size = size};
    Header header = {0};
    uint8_t outcome = read_header(&stream, kind, &header);
    if(outcome != STORAGE_DONE) return outcome;

    *counter = header.counter;
    stream.version = header.version;
    memset(saved, 0, sizeof *saved);
    body_fields(&stream, kind, saved);
    if(stream.at != size) return STORAGE_DAMAGED;
    bool possible = kind == SAVE_SESSION ? session_is_possible(&saved->session)
                                         : settings_are_valid(&saved->settings);
    return possible ? STORAGE_DONE : STORAGE_DAMAGED;
}

#include "save/fields.h"

#include <string.h>

#include "generated/gf_strings.h"

#define CODE_BYTES 16

// Padded with zeros.
static void spell_code(uint8_t* code, uint8_t language) {
    const char* letter = gf_language_code(language);
    for(int i = 0; i < CODE_BYTES; i++)
        code[i] = *letter ? *letter++ : 0;
}

// A language that this build lacks gives way to the first, and the other settings are kept.
static uint8_t language_of(const uint8_t* code) {
    uint8_t known[CODE_BYTES];
    for(uint8_t language = 0; language < gf_language_count; language++) {
        spell_code(known, language);
        if(memcmp(known, code, CODE_BYTES) == 0) return language;
    }
    return 0;
}

static void language_field(Stream* stream, uint8_t* language) {
    uint8_t code[CODE_BYTES];
    spell_code(code, *language);
    stream_bytes(stream, code, CODE_BYTES);
    if(!stream->writing) *language = language_of(code);
}

void fields_of_settings(Stream* stream, Settings* settings) {
    language_field(stream, &settings->language);
    stream_u8(stream, &settings->harsh);
    stream_u8(stream, &settings->bots);
    stream_u8(stream, &settings->rules);
}

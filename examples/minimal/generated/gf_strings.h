/* Written by `goldframe generate` from the template and goldframe.toml. Do not edit. */
/* clang-format off */
#ifndef GF_STRINGS_H
#define GF_STRINGS_H

#include <stddef.h>
#include <stdint.h>

#define GF_MAX_VALUES 2

typedef uint16_t GfKey;

enum {
    STR_HOME_TITLE,
    STR_HOME_BREWING,
    STR_HOME_EMPTY,
    STR_DRINK_TEA,
    STR_DRINK_COFFEE,
    STR_MENU_TITLE,
    STR_MENU_ITEM_BOIL,
    STR_MENU_ITEM_WARM,
    STR_MENU_ITEM_HELP,
    STR_HELP_TITLE,
    STR_HELP_TEXT,
    STR_NUMBER_DEGREES,
    GF_KEY_COUNT
};

/* A string with the values of its placeholders, in no language yet. */
typedef struct {
    GfKey key;
    int32_t values[GF_MAX_VALUES];
} GfPhrase;

extern const uint8_t gf_language_count;

/* "en", say. Language 0 is the source language, and stands in for any that does not exist. */
const char* gf_language_code(uint8_t language);

/* The phrase as UTF-8. A string without placeholders is returned from the table; any other is
 * built in the buffer, and cut at a whole letter if the buffer is too small. */
const char* gf_format(char* buffer, size_t size, uint8_t language, GfPhrase phrase);

/* A string without placeholders. */
static inline GfPhrase gf_phrase(GfKey key) {
    GfPhrase phrase = {key, {0}};
    return phrase;
}

static inline GfPhrase str_home_brewing(int32_t cups_value, GfKey drink_value) {
    GfPhrase phrase = {STR_HOME_BREWING, {cups_value, drink_value}};
    return phrase;
}

static inline GfPhrase str_number_degrees(int32_t degrees_value) {
    GfPhrase phrase = {STR_NUMBER_DEGREES, {degrees_value}};
    return phrase;
}

#endif

/* Written by `goldframe generate` from the PO files. Do not edit. */
/* clang-format off */
#include "gf_strings.h"

/* A placeholder is this byte, then how to write the value (d, + or k for a key), then its place. */
#define PLACEHOLDER '\377'

#ifdef GOLDFRAME
#include "gf_host.h"
/* The probe knows a string by its address, so two keys with one text must not share it. */
#define TEXT(key, forms) [key] = forms "\000\000" #key
#else
#define TEXT(key, forms) [key] = forms
#endif

const uint8_t gf_language_count = 2;

static const char* const codes[] = {"en", "de"};

static const char* const texts[][GF_KEY_COUNT] = {
    { /* en */
        TEXT(STR_HOME_TITLE, "Kettle"),
        TEXT(STR_HOME_BREWING, "\377d0 cup of \377k1\000" "\377d0 cups of \377k1\000"),
        TEXT(STR_HOME_EMPTY, "No water! Fill the kettle."),
        TEXT(STR_DRINK_TEA, "tea"),
        TEXT(STR_DRINK_COFFEE, "coffee"),
        TEXT(STR_MENU_TITLE, "Menu"),
        TEXT(STR_MENU_ITEM_BOIL, "Boil"),
        TEXT(STR_MENU_ITEM_WARM, "Keep warm"),
        TEXT(STR_MENU_ITEM_HELP, "Help"),
        TEXT(STR_HELP_TITLE, "Help"),
        TEXT(STR_HELP_TEXT, "Fill the kettle, choose a drink and press the button. It stops when the water is hot."),
        TEXT(STR_NUMBER_DEGREES, "\377d0"),
    },
    { /* de */
        TEXT(STR_HOME_TITLE, "Wasserkocher"),
        TEXT(STR_HOME_BREWING, "\377d0 Tasse \377k1\000" "\377d0 Tassen \377k1\000"),
        TEXT(STR_HOME_EMPTY, "Kein Wasser! Bitte füllen."),
        TEXT(STR_DRINK_TEA, "Tee"),
        TEXT(STR_DRINK_COFFEE, "Kaffee"),
        TEXT(STR_MENU_TITLE, "Menü"),
        TEXT(STR_MENU_ITEM_BOIL, "Kochen"),
        TEXT(STR_MENU_ITEM_WARM, "Warm halten"),
        TEXT(STR_MENU_ITEM_HELP, "Hilfe"),
        TEXT(STR_HELP_TITLE, "Hilfe"),
        TEXT(STR_HELP_TEXT, "Wasser einfüllen, ein Getränk wählen und die Taste drücken. Das Gerät schaltet ab, sobald das Wasser kocht."),
    },
};

/* Plural rules are written without the brackets that -Wall asks for. */
#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Wparentheses"
#pragma GCC diagnostic ignored "-Wtype-limits"
#endif
static uint32_t plural_form(uint8_t language, uint32_t n) {
    (void)n;
    switch(language) {
    case 0: return n != 1;
    case 1: return (n != 1);
    default: return 0;
    }
}

/* The value that picks the phrase's plural form, if it has forms. */
static const int32_t* count_of(const GfPhrase* phrase) {
    switch(phrase->key) {
    case STR_HOME_BREWING: return &phrase->values[0];
    default: return NULL;
    }
}

static uint32_t magnitude(int32_t number) {
    return number < 0 ? 0u - (uint32_t)number : (uint32_t)number;
}

static const char* entry(uint8_t language, uint32_t key) {
#ifdef GOLDFRAME
    const char* override = gf_host_override(language, (int32_t)key);
    if(override) return override;
#endif
    return key < GF_KEY_COUNT ? texts[language][key] : "?";
}

static const char* pattern_of(uint8_t language, const GfPhrase* phrase) {
    const int32_t* count = count_of(phrase);
#ifdef GOLDFRAME
    GfTranslator translate = gf_host_translator(language);
    const char* translated = translate ? translate(phrase->key, count ? magnitude(*count) : 0) : NULL;
    if(translated) return translated;
    if(translate) language = 0;
#endif
    if(!entry(language, phrase->key)) language = 0;
    const char* pattern = entry(language, phrase->key);
    for(uint32_t form = count ? plural_form(language, magnitude(*count)) : 0; form; form--) {
        const char* next = pattern;
        while(*next++) {}
        if(*next) pattern = next;
    }
    return pattern;
}

/* Counts what does not fit, too. */
typedef struct {
    char* buffer;
    size_t size, length;
} Writer;

static void put(Writer* writer, char byte) {
    if(writer->length < writer->size) writer->buffer[writer->length] = byte;
    writer->length++;
}

static void put_value(Writer* writer, uint8_t language, char how, int32_t value) {
    if(how == 'k') {
        GfPhrase word = gf_phrase((GfKey)value);
        for(const char* text = pattern_of(language, &word); *text; text++) put(writer, *text);
        return;
    }
    if(value < 0 || (how == '+' && value > 0)) put(writer, value < 0 ? '-' : '+');
    uint32_t number = magnitude(value), power = 1;
    while(number / power >= 10) power *= 10;
    for(; power; power /= 10) put(writer, (char)('0' + number / power % 10));
}

static const char* finish(Writer* writer) {
    if(!writer->size) return "";
    size_t end = writer->length < writer->size ? writer->length : writer->size - 1;
    while(end && end < writer->length && (writer->buffer[end] & 0xC0) == 0x80) end--;
    writer->buffer[end] = '\0';
    return writer->buffer;
}

static const char* fill(Writer* writer, uint8_t language, const GfPhrase* phrase) {
    const char* pattern = pattern_of(language, phrase);
    const char* byte = pattern;
    while(*byte && *byte != PLACEHOLDER) byte++;
    if(!*byte) return pattern;
    for(byte = pattern; *byte; byte++) {
        if(*byte == PLACEHOLDER) {
            put_value(writer, language, byte[1], phrase->values[byte[2] - '0']);
            byte += 2;
        } else {
            put(writer, *byte);
        }
    }
    return finish(writer);
}

#ifdef GOLDFRAME
/* The place of the first value that goldframe.toml does not allow. */
static int32_t undeclared_value(const GfPhrase* phrase) {
    const int32_t* v = phrase->values;
    (void)v;
    switch(phrase->key) {
    case STR_HOME_BREWING:
        if(v[0] < 1 || v[0] > 12) return 0;
        if(v[1] != STR_DRINK_TEA && v[1] != STR_DRINK_COFFEE) return 1;
        return GF_NONE;
    case STR_NUMBER_DEGREES:
        if(v[0] < -9 || v[0] > 100) return 0;
        return GF_NONE;
    default: return GF_NONE;
    }
}
#endif

const char* gf_language_code(uint8_t language) {
    return codes[language < gf_language_count ? language : 0];
}

const char* gf_format(char* buffer, size_t size, uint8_t language, GfPhrase phrase) {
    Writer writer = {buffer, size, 0};
    if(language >= gf_language_count) language = 0;
#ifdef GOLDFRAME
    const GfSwap* swap = gf_host_swap(phrase.key);
    if(swap) {
        phrase.key = (GfKey)swap->to;
        for(int i = 0; i < GF_MAX_VALUES; i++) phrase.values[i] = swap->values[i];
    }
    const char* text = fill(&writer, language, &phrase);
    int32_t needed = writer.length && writer.length >= size ? (int32_t)writer.length + 1 : 0;
    int32_t key = phrase.key < GF_KEY_COUNT ? phrase.key : GF_NONE;
    gf_host_phrase(
        text, language, key, phrase.values, GF_MAX_VALUES, undeclared_value(&phrase), needed);
    return text;
#else
    return fill(&writer, language, &phrase);
#endif
}

/* The characters of a text: broken UTF-8, and glyphs that the device would not show. */

enum { GLYPH_BLANK = 1, GLYPH_DROPPED = 2, GLYPH_DRAFTED = 4 };

/* How many bytes of one character the text begins with. Its `code` is GF_NONE unless that is all.
 */
static int32_t read_character(const char* text, int32_t* code) {
    uint8_t lead = (uint8_t)*text;
    *code = lead < 0x80 ? lead : GF_NONE;
    if(lead < 0xC2 || lead > 0xF4) return 1;
    int32_t length = 2 + (lead >= 0xE0) + (lead >= 0xF0), value = lead & 0x7F >> length;
    for(int32_t at = 1; at < length; at++) {
        if((text[at] & 0xC0) != 0x80) return at;
        value = value << 6 | (text[at] & 0x3F);
    }
    bool is_overlong = value < (length == 4 ? 0x10000 : length == 3 ? 0x800 : 0);
    if(!is_overlong && value <= 0x10FFFF && value >> 11 != 0xD800 >> 11) *code = value;
    return length;
}

/* As when a buffer was too short: the string ends in the first bytes of a character, or has only
 * dots or spaces after them. The lone first bytes that are small letters in Latin-1 tell nothing.
 */
static bool is_cut(const char* text, int32_t length) {
    uint8_t lead = (uint8_t)*text;
    if(length == 1 && (lead < 0xC2 || lead >= 0xDF)) return false;
    for(text += length; *text == '.' || *text == ' ' || *text == '~';)
        text++;
    return !*text;
}

/* The one-line probe also serves apps whose strings are in some 8-bit encoding. */
static void check_encoding(Origin* origin, const char* text, bool is_surely_utf8) {
    for(int32_t code, length; GF_UTF8 && *text; text += length) {
        length = read_character(text, &code);
        is_surely_utf8 |= code >= 0x80 || (code == GF_NONE && is_cut(text, length));
        if(code == GF_NONE && !origin->bad_byte) origin->bad_byte = (uint8_t)*text;
    }
    origin->bad_encoding = is_surely_utf8 ? GF_ERROR_MALFORMED : GF_ERROR_NOT_UTF8;
}

void gf_host_glyph(const char* font_name, uint32_t code, int32_t flaws) {
    resume_drawing();
    Lookup lookup = {add_file(font_name), (int32_t)code, flaws, open_text, current_site};
    for(const Lookup* old = tables->lookups; old < tables->lookups + lookup_count; old++)
        if(old->font == lookup.font && old->code == lookup.code && old->text == open_text) return;
    if(lookup_count < MAX_LOOKUPS) tables->lookups[lookup_count++] = lookup;
}

static bool has_character(const char* text, int32_t wanted) {
    int32_t code = 0;
    while(*text && code != wanted)
        text += read_character(text, &code);
    return wanted && code == wanted;
}

static void add_glyph_errors(const Lookup* lookup, int32_t text) {
    GfError error = {.text = text, .detail = lookup->code, .chars = lookup->font};
    error.site = text == GF_NONE ? lookup->site : tables->texts[text].site;
    error.kind = lookup->flaws & GLYPH_BLANK ? GF_ERROR_BLANK : GF_ERROR_DROPPED;
    error.x = lookup->flaws == (GLYPH_DROPPED | GLYPH_DRAFTED);
    add_error(error);
}

/* A glyph that was looked up outside any text belongs to the texts that have its character. */
static void judge_lookups(void) {
    for(const Lookup* lookup = tables->lookups; lookup < tables->lookups + lookup_count;
        lookup++) {
        bool is_placed = lookup->text != GF_NONE;
        if(is_placed) add_glyph_errors(lookup, lookup->text);
        for(int32_t index = 0; lookup->text == GF_NONE && index < out.text_count; index++) {
            int32_t chars = tables->texts[index].chars;
            if(chars == GF_NONE || !has_character(tables->chars + chars, lookup->code)) continue;
            add_glyph_errors(lookup, index);
            is_placed = true;
        }
        if(!is_placed) add_glyph_errors(lookup, GF_NONE);
    }
}

/* What gf_format() asks of the host, and the key that a string came from. */

static int32_t asked_key;

void gf_host_set_swaps(const GfSwap* list, int32_t count, int32_t judged) {
    swaps = list;
    swap_count = count;
    only_measuring = !judged;
}

void gf_host_set_translator(int32_t language, GfTranslator function) {
    translated_language = language;
    translator = function;
}

/* gf_format() calls this first, and gf_host_phrase() last. */
const GfSwap* gf_host_swap(int32_t key) {
    int32_t call = phrase_count + 1;
    asked_key = key;
    for(current_swap = swaps; current_swap && current_swap < swaps + swap_count; current_swap++) {
        const GfSwap* swap = current_swap;
        bool is_due = !swap->last_call || (swap->first_call <= call && call <= swap->last_call);
        if(swap->from == key && is_due) return swap;
    }
    return current_swap = NULL;
}

const char* gf_host_override(int32_t language, int32_t key) {
    (void)language;
    (void)key;
    return current_swap && current_swap->digits[0] ? current_swap->digits : NULL;
}

GfTranslator gf_host_translator(int32_t language) {
    return language == translated_language && !gf_host_override(language, 0) ? translator : NULL;
}

static int32_t length_of(const char* text) {
    const volatile char* end = text; /* or the compiler calls strlen, which may be the app's */
    while(*end)
        end++;
    return (int32_t)(end - text);
}

static uint32_t hash_text(const char* text, int32_t length) {
    uint32_t hash = 2166136261u; /* FNV-1a */
    while(length--)
        hash = (hash ^ (uint8_t)*text++) * 16777619u;
    return hash;
}

void gf_host_phrase(
    const char* text, int32_t language, int32_t key, const int32_t* values, int32_t count,
    int32_t undeclared_value, int32_t bytes_needed) {
    Phrase* phrase = &tables->phrases[phrase_count++ % GF_RECENT_PHRASES];
    int32_t length = length_of(text);
    *phrase = (Phrase){
        .text = text,
        .hash = hash_text(text, length),
        .length = length,
        .language = language,
        .asked = asked_key,
        .call = phrase_count,
        .key = key,
        .undeclared_value = undeclared_value,
        .bytes_needed = bytes_needed,
    };
    for(int32_t i = 0; i < count; i++)
        phrase->values[i] = values[i];
    current_swap = NULL;
}

/* NULL past the oldest that is kept. The newest has age 1. */
static Phrase* recent_phrase(int32_t age) {
    if(age > phrase_count || age > GF_RECENT_PHRASES) return NULL;
    return &tables->phrases[(phrase_count - age) % GF_RECENT_PHRASES];
}

/* The hash tells a formatted buffer from the same buffer with other text written into it. */
static Phrase* find_phrase(const char* text, uint32_t hash) {
    Phrase* phrase;
    for(int32_t age = 1; (phrase = recent_phrase(age)); age++)
        if(phrase->text == text) return phrase->hash == hash ? phrase : NULL;
    return NULL;
}

static bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

/* Where the text next has the phrase, and not as a part of a longer number. GF_NONE if nowhere. */
static int32_t find_copy(const char* text, int32_t length, const Phrase* phrase, int32_t from) {
    for(int32_t at = from, end = at + phrase->length; phrase->length && end <= length;
        at++, end++) {
        if(at && is_digit(text[at - 1]) && is_digit(text[at])) continue;
        if(is_digit(text[end - 1]) && is_digit(text[end])) continue;
        if(hash_text(text + at, phrase->length) == phrase->hash) return at;
    }
    return GF_NONE;
}

static bool overlaps_copy(int32_t copies[][2], int32_t count, int32_t start, int32_t end) {
    for(int32_t i = 0; i < count; i++)
        if(start < copies[i][1] && end > copies[i][0]) return true;
    return false;
}

/* A text that is no phrase is traced to the longest that it has in it, of those not yet drawn. Two
 * phrases that read the same are each found in a place of their own, if there are two. */
static void trace_copy(Origin* origin, const char* text, int32_t length) {
    int32_t copies[GF_RECENT_PHRASES][2], count = 0, second_key = GF_NONE;
    const Phrase* phrase;
    for(int32_t age = 1; (phrase = recent_phrase(age)); age++) {
        int32_t first = phrase->drawn ? GF_NONE : find_copy(text, length, phrase, 0), at = first;
        if(first == GF_NONE) continue;
        while(at != GF_NONE && overlaps_copy(copies, count, at, at + phrase->length))
            at = find_copy(text, length, phrase, at + 1);
        copies[count][0] = at == GF_NONE ? first : at;
        copies[count][1] = copies[count][0] + phrase->length;
        bool is_longest = phrase->length > origin->phrase.length;
        if(count++ && at != GF_NONE) second_key = is_longest ? origin->phrase.key : phrase->key;
        if(is_longest) origin->phrase = *phrase;
    }
    origin->copied = count ? 2 + second_key : 0;
    for(int32_t at = 0; at < length; at++)
        origin->stray_digit |= is_digit(text[at]) && !overlaps_copy(copies, count, at, at + 1);
}

static Origin trace_string(const char* text) {
    int32_t length = length_of(text);
    Origin origin = {.hash = hash_text(text, length)};
    origin.phrase.undeclared_value = origin.phrase.asked = GF_NONE;
    Phrase* phrase = find_phrase(text, origin.hash);
    if(phrase) {
        phrase->drawn = true;
        origin.phrase = *phrase;
    } else if(GF_HAS_STRINGS) {
        trace_copy(&origin, text, length);
    }
    return origin;
}

static void identify_text(int32_t index, const Origin* origin) {
    const Phrase* phrase = &origin->phrase;
    GfText* text = &tables->texts[index];
    tables->traces[index].asked = phrase->key == GF_NONE ? GF_NONE : phrase->asked;
    tables->traces[index].call = phrase->call;
    tables->traces[index].hash = origin->hash;
    if(origin->bad_byte) add_text_error(origin->bad_encoding, index, origin->bad_byte);
    if(origin->stray_digit) add_text_error(GF_ERROR_UNDECLARED, index, 0);
    if(!phrase->text) return;
    if(phrase->key == GF_NONE) add_text_error(GF_ERROR_RANGE, index, GF_NONE);
    text->key = phrase->key;
    text->language = phrase->language;
    text->copied = origin->copied;
    for(int32_t i = 0; i < GF_LOG_VALUES; i++)
        text->values[i] = phrase->values[i];
    if(phrase->undeclared_value != GF_NONE)
        add_text_error(GF_ERROR_RANGE, index, phrase->undeclared_value);
    if(phrase->bytes_needed) add_text_error(GF_ERROR_TRUNCATED, index, phrase->bytes_needed);
}

static void list_loose_keys(int32_t language) {
    bool has_other_text = false;
    for(int32_t i = 0; i < out.text_count; i++)
        has_other_text |= tables->texts[i].key == GF_NONE || tables->texts[i].copied;
    trace.loose_count = 0;
    const Phrase* phrase;
    for(int32_t age = 1; has_other_text && (phrase = recent_phrase(age)); age++)
        if(!phrase->drawn && phrase->key != GF_NONE && phrase->language == language)
            trace.loose_keys[trace.loose_count++] = phrase->asked;
}

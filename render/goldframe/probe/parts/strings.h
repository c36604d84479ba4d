/* What gf_format() asks of the host, and the key that a string came from. */

void gf_host_set_swaps(const GfSwap* list, int32_t count) {
    swaps = list;
    swap_count = count;
}

void gf_host_set_overrides(const GfOverride* list, int32_t count) {
    overrides = list;
    override_count = count;
}

void gf_host_set_translator(int32_t language, GfTranslator function) {
    translated_language = language;
    translator = function;
}

GfTranslator gf_host_translator(int32_t language) {
    return language == translated_language ? translator : NULL;
}

const GfSwap* gf_host_swap(int32_t key) {
    for(int32_t i = 0; i < swap_count; i++)
        if(swaps[i].from == key) return &swaps[i];
    return NULL;
}

const char* gf_host_override(int32_t language, int32_t key) {
    for(int32_t i = 0; i < override_count; i++)
        if(overrides[i].language == language && overrides[i].key == key) return overrides[i].forms;
    return NULL;
}

static uint32_t hash_text(const char* text) {
    uint32_t hash = 2166136261u; /* FNV-1a */
    while(*text)
        hash = (hash ^ (uint8_t)*text++) * 16777619u;
    return hash;
}

void gf_host_phrase(
    const char* text, int32_t language, int32_t key, const int32_t* values, int32_t count,
    int32_t undeclared_value, int32_t bytes_needed) {
    Phrase* phrase = &tables->phrases[phrase_count++ % RECENT_PHRASES];
    *phrase = (Phrase){text, hash_text(text), language, key, {0}, undeclared_value, bytes_needed};
    for(int32_t i = 0; i < count; i++)
        phrase->values[i] = values[i];
}

/* The hash tells a formatted buffer from the same buffer with other text written into it. */
static const Phrase* find_phrase(const char* text) {
    for(int32_t age = 1; age <= phrase_count && age <= RECENT_PHRASES; age++) {
        const Phrase* phrase = &tables->phrases[(phrase_count - age) % RECENT_PHRASES];
        if(phrase->text == text) return phrase->hash == hash_text(text) ? phrase : NULL;
    }
    return NULL;
}

static bool has_digit(const char* text) {
    for(; *text; text++)
        if(*text >= '0' && *text <= '9') return true;
    return false;
}

static void identify_text(int32_t index, const char* string, const Phrase* phrase) {
    if(!phrase) {
        if(GF_HAS_STRINGS && has_digit(string)) add_text_fault(GF_FAULT_UNDECLARED, index, 0);
        return;
    }
    if(phrase->key == GF_NONE) add_text_fault(GF_FAULT_RANGE, index, GF_NONE);
    tables->texts[index].key = phrase->key;
    tables->texts[index].language = phrase->language;
    for(int32_t i = 0; i < GF_LOG_VALUES; i++)
        tables->texts[index].values[i] = phrase->values[i];
    if(phrase->undeclared_value != GF_NONE)
        add_text_fault(GF_FAULT_RANGE, index, phrase->undeclared_value);
    if(phrase->bytes_needed) add_text_fault(GF_FAULT_TRUNCATED, index, phrase->bytes_needed);
}

/* The phrases that a key can stand for. */

static const Message* message_of(int32_t key) {
    return (const Message*)search->messages + key;
}

static int32_t member_of(int32_t key, int32_t index) {
    return search->messages[message_of(key)->family + index];
}

static const Placeholder* placeholder_of(int32_t key, int32_t index) {
    return (const Placeholder*)(search->messages + message_of(key)->placeholders) + index;
}

static bool varies(int32_t key) {
    return message_of(key)->family_size > 1 || message_of(key)->placeholder_count;
}

static int64_t count_values(const Placeholder* placeholder) {
    return (int64_t)placeholder->max - placeholder->min + 1;
}

static int32_t value_at(const Placeholder* placeholder, int64_t index) {
    if(placeholder->words == GF_NONE) return (int32_t)(placeholder->min + index);
    return search->messages[placeholder->words + index];
}

/* Eight ranges of 32 bits are too many for an integer. */
static double count_phrases(int32_t key) {
    double count = 1;
    for(int32_t i = 0; i < message_of(key)->placeholder_count; i++)
        count *= (double)count_values(placeholder_of(key, i));
    return count;
}

static double count_family(int32_t key) {
    double count = 0;
    for(int32_t i = 0; i < message_of(key)->family_size; i++)
        count += count_phrases(member_of(key, i));
    return count;
}

static Phrase phrase_at(int32_t key, int64_t index) {
    Phrase phrase = {.key = key};
    for(int32_t i = message_of(key)->placeholder_count - 1; i >= 0; i--) {
        const Placeholder* placeholder = placeholder_of(key, i);
        phrase.values[i] = value_at(placeholder, index % count_values(placeholder));
        index /= count_values(placeholder);
    }
    return phrase;
}

static bool is_word(int32_t key, int32_t index) {
    return placeholder_of(key, index)->words != GF_NONE;
}

static bool is_same_phrase(const Phrase* a, const Phrase* b) {
    for(int32_t i = 0; i < GF_LOG_VALUES; i++)
        if(a->values[i] != b->values[i]) return false;
    return a->key == b->key;
}

static bool has_word(int32_t key, int32_t word) {
    for(int32_t i = 0; i < message_of(key)->placeholder_count; i++)
        for(int64_t at = 0; is_word(key, i) && at < count_values(placeholder_of(key, i)); at++)
            if(value_at(placeholder_of(key, i), at) == word) return true;
    return false;
}

static bool depends_on(int32_t key, int32_t other) {
    for(int32_t i = 0; i < message_of(key)->family_size; i++)
        if(member_of(key, i) == other || has_word(member_of(key, i), other)) return true;
    return false;
}

/* A list grows at the top of the scratch arena, where nothing else is taken meanwhile. */
static Phrases begin_list(void) {
    return (Phrases){.items = (Phrase*)(scratch.words + scratch.used)};
}

static void append(Phrases* list, Phrase phrase) {
    const char* top = (const char*)(scratch.words + scratch.used);
    if((const char*)(list->items + list->count + 1) > top && !take(&scratch, sizeof phrase))
        return;
    list->items[list->count++] = phrase;
}

static void append_all(Phrases* list, int32_t key) {
    for(int64_t index = 0, count = (int64_t)count_phrases(key); index < count; index++)
        append(list, phrase_at(key, index));
}

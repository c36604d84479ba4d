/* Lists a variable's phrases: all of them, or for a key with too many, those that can be worst. */

/* The `traits` of a Message. */
enum {
    SEPARATE_VALUES = 1, /* some character stands between any two placeholders */
    REGULAR_PLURAL = 2,  /* see choose_counts() */
    NUMBER_ALONE = 4
};

static Choices choices[GF_LOG_VALUES];

static bool is_large(int32_t key, int32_t index) {
    return !is_word(key, index) && count_values(placeholder_of(key, index)) > SMALL_RANGE + 1;
}

/* Returns whether the worst values are surely among them. */
static bool choose_values(int32_t key, const Place* place) {
    const Message* message = message_of(key);
    const DigitWidths* widths = NULL;
    bool is_exact = true;
    for(int32_t i = 0; i < message->placeholder_count; i++) {
        const Placeholder* placeholder = placeholder_of(key, i);
        choices[i].count = 0;
        if(is_large(key, i)) {
            if(!widths) widths = digit_widths(place);
            choose_numbers(&choices[i], widths, placeholder, i == message->counted);
            if(message->traits & NUMBER_ALONE && widths->signs_add_up && !place->is_copy)
                thin_out(&choices[i], widths, placeholder);
            is_exact &=
                widths->adds_up && (i != message->counted || message->traits & REGULAR_PLURAL);
        } else {
            for(int64_t at = 0; at < count_values(placeholder); at++)
                choose(&choices[i], value_at(placeholder, at));
            is_exact &= count_values(placeholder) <= MAX_CHOICES;
        }
    }
    return is_exact;
}

static double count_combinations(int32_t key) {
    double count = 1;
    for(int32_t i = 0; i < message_of(key)->placeholder_count; i++)
        count *= choices[i].count;
    return count;
}

static void append_combinations(Phrases* list, int32_t key) {
    for(int32_t index = 0, count = (int32_t)count_combinations(key); index < count; index++) {
        Phrase phrase = {.key = key};
        for(int32_t i = 0, rest = index; i < message_of(key)->placeholder_count; i++) {
            phrase.values[i] = choices[i].items[rest % choices[i].count];
            rest /= choices[i].count;
        }
        append(list, phrase);
    }
}

static void append_sweep(Phrases* list, Phrase phrase, int32_t index) {
    for(int32_t at = 0; at < choices[index].count; at++) {
        phrase.values[index] = choices[index].items[at];
        append(list, phrase);
    }
}

typedef struct {
    Phrase widest, longest;
    bool wraps;
} Worst;

/* A wrapped text is no wider than its box, so its height and length rank its values. */
static void find_worst_value(Worst* worst, const Place* place, int32_t index) {
    Phrase phrase = worst->widest;
    int64_t widest = -1, longest = -1;
    for(int32_t at = 0; at < choices[index].count; at++) {
        int32_t value = phrase.values[index] = choices[index].items[at];
        add_swap(place->variable->key, &phrase);
        Size size = sample(place);
        int64_t score = size.lines > 1 ? score_of(size.lines, size.bytes, size.ink, 0)
                                       : score_of(0, 0, size.width, size.ink);
        worst->wraps |= size.lines > 1;
        if(score > widest) worst->widest.values[index] = value;
        if(size.bytes > longest) worst->longest.values[index] = value;
        widest = most(widest, score);
        longest = most(longest, size.bytes);
    }
}

/* On one line, values that do not meet add their widths, so each is at its worst with the others
 * at their widest. The count picks the plural form, so it is swept with the longest others as
 * well. */
static void append_sweeps(Phrases* list, Variable* variable, int32_t key, const Place* place) {
    const Message* message = message_of(key);
    Worst worst = {phrase_at(key, 0), phrase_at(key, 0), false};
    for(int32_t i = 0; i < message->placeholder_count; i++)
        find_worst_value(&worst, place, i);
    add_swap(variable->key, &worst.widest);
    worst.wraps |= sample(place).lines > 1;
    if(worst.wraps && count_combinations(key) <= MANY_PHRASES) {
        append_combinations(list, key);
        return;
    }
    if(worst.wraps) doubt(variable, GF_DOUBT_WRAPS, count_phrases(key));
    for(int32_t i = 0; i < message->placeholder_count; i++)
        append_sweep(list, worst.widest, i);
    append(list, worst.longest);
    if(message->counted != GF_NONE) append_sweep(list, worst.longest, message->counted);
}

/* Returns false, with nothing appended, if it would be better to draw every phrase. */
static bool append_shortlist(Phrases* list, Variable* variable, int32_t key, const Place* place) {
    const Message* message = message_of(key);
    if(!choose_values(key, place)) {
        if(count_phrases(key) <= MANY_PHRASES) return false;
        doubt(variable, GF_DOUBT_DIGITS, count_phrases(key));
    }
    bool can_sweep = place && message->placeholder_count > 1 && message->traits & SEPARATE_VALUES;
    if(count_combinations(key) <= (can_sweep ? FEW_PHRASES : MANY_PHRASES))
        append_combinations(list, key);
    else if(can_sweep)
        append_sweeps(list, variable, key, place);
    else
        doubt(variable, GF_DOUBT_TOO_MANY, count_phrases(key));
    return true;
}

static bool is_first_of_its_font(const Place* place) {
    for(const Place* other = place->next_of_variable; other; other = other->next_of_variable)
        if(other->font == place->font && (!place->is_noted || other->box == place->box))
            return false;
    return true;
}

static bool append_shortlists(Phrases* list, Variable* variable, int32_t key) {
    if(!variable->places) return append_shortlist(list, variable, key, NULL);
    for(const Place* place = variable->places; place; place = place->next_of_variable)
        if(is_first_of_its_font(place) && !append_shortlist(list, variable, key, place))
            return false;
    return true;
}

/* A key with more phrases than `limit` gets a shortlist. */
static void list_phrases(Variable* variable, int32_t limit) {
    variable->cursor = 0;
    if(variable->phrases.items && (limit == FEW_PHRASES || !variable->phrases.is_shortlist))
        return;
    Phrases list = begin_list();
    for(int32_t i = 0; i < message_of(variable->key)->family_size; i++) {
        int32_t key = member_of(variable->key, i);
        if(count_phrases(key) > limit && append_shortlists(&list, variable, key))
            list.is_shortlist = true;
        else
            append_all(&list, key);
    }
    variable->phrases = list;
}

/* Gives each chosen variable its next phrase. Returns false when none has one left. */
static bool advance_chosen(void) {
    drawings_in_sight = 0;
    for(Variable* each = variables; each; each = each->next) {
        if(!each->is_chosen || each->cursor >= each->phrases.count) continue;
        drawings_in_sight = (int32_t)most(drawings_in_sight, each->phrases.count - each->cursor);
        each->phrase = &each->phrases.items[each->cursor++];
    }
    return drawings_in_sight && !ending;
}

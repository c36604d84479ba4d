/* Chooses the numbers of a large range that can be the widest.
 *
 * Each digit adds a width that depends only on itself and on the digit before it. That allows for
 * kerning, and for a first or last glyph that is measured by its ink. What stands round a number
 * meets only its first and last digit. So among the numbers with the same sign, first digit and
 * last digit, the one whose digits add up to the most is the widest in any sentence. */

enum { MAX_DIGITS = 10, MAX_CHOICES = 4096, INK_BITS = 24 };

/* Widths are shifted left by INK_BITS, and what lies below breaks ties. */
typedef struct {
    int64_t first[10], next[10][10];
    bool adds_up;
    bool signs_add_up; /* a sign adds the same width before every digit */
} DigitWidths;

typedef struct {
    int32_t count, items[MAX_CHOICES];
} Choices;

typedef struct {
    int64_t width, number;
} Candidate;

static Size sample_digits(const Place* place, const char* digits) {
    Phrase phrase = phrase_at(place->variable->key, 0);
    char* to = add_swap(phrase.key, &phrase)->digits;
    for(const char* from = digits; *from;)
        *to++ = *from++;
    return sample(place);
}

static int64_t width_of_digits(const DigitWidths* widths, const char* digits) {
    int64_t width = widths->first[digits[0] - '0'] >> INK_BITS;
    for(; digits[1]; digits++)
        width += widths->next[digits[0] - '0'][digits[1] - '0'] >> INK_BITS;
    return width;
}

/* Longer numbers, with each digit inside one, put the sum to the test. */
static bool adds_up(const DigitWidths* widths, const Place* place) {
    static const char* const tests[] = {"000",  "111",  "888",  "1234", "4567",
                                        "7890", "9081", "3527", "64192"};
    for(size_t i = 0; i < sizeof tests / sizeof *tests; i++) {
        Size size = sample_digits(place, tests[i]);
        if(!size.is_drawn) return false;
        if(size.lines <= 1 && size.width != width_of_digits(widths, tests[i])) return false;
    }
    return true;
}

static bool sign_adds_up(char sign, const int64_t alone[10], const Place* place) {
    int64_t added = 0;
    for(int32_t a = 1; a < 10; a++) {
        Size size = sample_digits(place, (char[]){sign, (char)('0' + a), 0});
        if(a > 1 && size.width - alone[a] != added) return false;
        added = size.width - alone[a];
    }
    return true;
}

static void measure_digits(DigitWidths* widths, const Place* place) {
    static const int8_t inkiness[] = {8, 0, 3, 4, 2, 5, 6, 1, 9, 7}; /* if no ink is reported */
    int64_t ties[10], alone[10];
    for(int32_t a = 0; a < 10; a++) {
        Size size = sample_digits(place, (char[]){(char)('0' + a), 0});
        ties[a] = least(size.ink, 0xFFFF) * 16 + inkiness[a];
        alone[a] = size.width;
        widths->first[a] = alone[a] * (1 << INK_BITS) + ties[a];
    }
    for(int32_t a = 0; a < 10; a++)
        for(int32_t b = 0; b < 10; b++) {
            Size size = sample_digits(place, (char[]){(char)('0' + a), (char)('0' + b), 0});
            widths->next[a][b] = (size.width - alone[a]) * (1 << INK_BITS) + ties[b];
        }
    widths->adds_up = adds_up(widths, place);
    widths->signs_add_up = sign_adds_up('-', alone, place) && sign_adds_up('+', alone, place);
}

/* Only a face is proof that two places have one font. Without a place, all digits count alike. */
static const DigitWidths* digit_widths(const Place* place) {
    static DigitWidths unknown, unshared;
    if(!place) {
        for(int32_t i = 0; i < 100; i++)
            unknown.next[i / 10][i % 10] = 1 << INK_BITS;
        return &unknown;
    }
    bool is_shared = !place->is_noted && !place->is_copy;
    DigitWidths* widths = is_shared ? recall(place->font) : NULL;
    if(widths) return widths;
    measure_digits(&unshared, place);
    if(!is_shared || !unshared.adds_up || ending || !(widths = take(&store, sizeof *widths)))
        return &unshared;
    *widths = unshared;
    remember(place->font, GF_NONE, widths);
    return widths;
}

static int32_t first_digit(int64_t number) {
    while(number >= 10)
        number /= 10;
    return (int32_t)number;
}

static int64_t width_of_number(const DigitWidths* widths, int64_t number) {
    int64_t width = 0;
    for(; number >= 10; number /= 10)
        width += widths->next[number / 10 % 10][number % 10];
    return width + widths->first[number];
}

/* The widest of the numbers from low to high, for each first digit, if `after` follows them. A
 * range is cut into blocks, such as 3400 to 3499, in which the last digits are free. */
static void find_widest(
    const DigitWidths* widths, int64_t low, int64_t high, int32_t after, Candidate best[10]) {
    Candidate tails[MAX_DIGITS + 1][10]; /* by how many free digits follow which digit */
    for(int32_t a = 0; a < 10; a++)
        tails[0][a] = (Candidate){widths->next[a][after], 0};
    int64_t power = 1;
    for(int32_t free = 1; free <= MAX_DIGITS; free++, power *= 10)
        for(int32_t a = 0; a < 10; a++)
            for(int32_t b = 0; b < 10; b++) {
                Candidate rest = tails[free - 1][b];
                Candidate tail = {widths->next[a][b] + rest.width, b * power + rest.number};
                if(!b || tail.width > tails[free][a].width) tails[free][a] = tail;
            }
    for(int64_t start = low; start <= high; start += power) {
        int32_t free = 0;
        for(power = 1; start % (power * 10) == 0 && start + power * 10 - 1 <= high; power *= 10)
            free++;
        Candidate tail = tails[free][start / power % 10], *old = &best[first_digit(start)];
        Candidate whole = {
            width_of_number(widths, start / power) + tail.width, start + tail.number};
        if(!old->number || whole.width > old->width) *old = whole;
    }
}

static void choose(Choices* choices, int64_t value) {
    if(choices->count < MAX_CHOICES) choices->items[choices->count++] = (int32_t)value;
}

typedef struct {
    int64_t low, high, sign;
} Magnitudes;

/* For each first digit, the widest number that leaves `end` when it is divided by `power`. */
static void choose_ending(
    Choices* choices, const DigitWidths* widths, Magnitudes range, int64_t end, int64_t power) {
    if(end >= range.low && end <= range.high) choose(choices, range.sign * end);
    if(range.high < end) return;
    Candidate best[10] = {{0, 0}};
    int64_t low = most(1, (range.low - end + power - 1) / power),
            high = (range.high - end) / power;
    find_widest(widths, low, high, (int32_t)(end * 10 / power), best);
    for(int32_t first = 1; first < 10; first++)
        if(best[first].number) choose(choices, range.sign * (best[first].number * power + end));
}

/* A regular plural rule tells apart only small numbers, the last two digits, and round numbers. */
static void choose_counts(Choices* choices, const DigitWidths* widths, Magnitudes range) {
    for(; range.low <= least(range.high, SMALL_RANGE); range.low++)
        choose(choices, range.sign * range.low);
    for(int64_t end = 1; end < 100; end++)
        choose_ending(choices, widths, range, end, 100);
    for(int64_t power = 100; power <= range.high; power *= 10)
        for(int64_t digit = 1; digit < 10; digit++)
            choose_ending(choices, widths, range, digit * power, power * 10);
}

/* The ends of the range are the longest in bytes. */
static void choose_numbers(
    Choices* choices, const DigitWidths* widths, const Placeholder* range, bool is_counted) {
    choose(choices, range->min);
    choose(choices, range->max);
    if(range->min < 0 && range->max > 0) choose(choices, 0);
    Magnitudes signs[] = {
        {most(range->min, 1), range->max, 1},
        {most(-(int64_t)range->max, 1), -(int64_t)range->min, -1},
    };
    for(int32_t i = 0; i < 2; i++) {
        if(is_counted) choose_counts(choices, widths, signs[i]);
        for(int64_t last = 0; last < 10 && !is_counted; last++)
            choose_ending(choices, widths, signs[i], last, 10);
    }
}

/* With nothing round it, a number's first and last digit matter one at a time: the one for how far
 * its ink reaches to the left, the other to the right. So the widest for each of them will do. */
static void thin_out(Choices* choices, const DigitWidths* widths, const Placeholder* range) {
    Candidate best[2][2][10] = {{{{0, 0}}}}; /* by sign, by end, and by the digit there */
    for(int32_t i = 0; i < choices->count; i++) {
        int64_t number = choices->items[i], size = most(number, -number);
        Candidate candidate = {width_of_number(widths, size), number};
        Candidate* olds[] = {
            &best[number < 0][0][first_digit(size)], &best[number < 0][1][size % 10]};
        for(int32_t end = 0; end < 2 && number; end++)
            if(!olds[end]->number || candidate.width > olds[end]->width) *olds[end] = candidate;
    }
    int32_t count = choices->count;
    choices->count = 0;
    for(int32_t i = 0; i < count; i++) {
        int64_t number = choices->items[i], size = most(number, -number);
        if(!number || number == range->min || number == range->max ||
           best[number < 0][0][first_digit(size)].number == number ||
           best[number < 0][1][size % 10].number == number)
            choose(choices, number);
    }
}

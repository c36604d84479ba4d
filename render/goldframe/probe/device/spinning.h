/* Notices a loop that waits for memory to change, such as a flag that an interrupt sets.
 *
 * -fsanitize-coverage=trace-pc has each block of the firmware's code call here. A loop that comes
 * round with the stack and the globals just as they were can only be ended by an interrupt, so
 * time passes. A loop that also counts is known by how long it lasts, and is then remembered. */

enum {
    FIRST_WINDOW = 16, /* blocks; each window is twice as long as the last */
    LONG_WINDOW = 1 << 22,
    BUSY_LOOPS = 8,
    BUSY_ROUNDS = 256, /* of such a loop take a millisecond */
    QUICK_WORDS = 32,
    CODE_SLOTS = 1 << 16,
};

#define READS_ANY_MEMORY __attribute__((no_sanitize("address", "alignment")))

static struct {
    /* The block with which the window began. */
    uintptr_t pc;
    const uint64_t* sp;
    uint64_t words[QUICK_WORDS], hash;
    int32_t repeats;
    uint32_t blocks, window;
    /* Time passes in the loop's outermost function, rather than in the middle of some drawing. */
    const uint64_t *outermost, *due;
    bool is_due_for_length;
    uintptr_t busy[BUSY_LOOPS];
    int32_t busy_count, busy_rounds;
    uint64_t place;
} spin;

/* For gf_device_can_go_on(). */
static struct {
    bool is_on, has_new_block;
    uint8_t visited[CODE_SLOTS];
} trial;

static const int32_t* globals; /* pairs of an address and a size */
static int32_t global_count;

static const void* address_in_library(int32_t address) {
    return (const void*)((uintptr_t)gf_host_claim + (uintptr_t)(intptr_t)address);
}

static void forget_spinning(void) {
    spin.pc = spin.blocks = 0;
    spin.busy_rounds = 0;
    spin.window = FIRST_WINDOW;
    spin.outermost = spin.due = NULL;
}

READS_ANY_MEMORY static uint64_t hash_of_memory(uint64_t hash, const void* start, size_t size) {
    typedef uint64_t __attribute__((aligned(1), may_alias)) Word;
    const uint8_t *at = start, *end = at + size;
    for(; at + sizeof(Word) <= end; at += sizeof(Word))
        hash = ((hash << 5 | hash >> 59) ^ *(const Word*)at) * UINT64_C(0x9E3779B97F4A7C15);
    for(; at < end; at++)
        hash = (hash ^ *at) * UINT64_C(0x9E3779B97F4A7C15);
    return hash;
}

static uint64_t hash_of_state(const void* sp) {
    const char* top = (const char*)firmware_side.stack + STACK_BYTES;
    uint64_t hash = is_on_own_stack ? hash_of_memory(0, sp, (size_t)(top - (const char*)sp)) : 0;
    for(const int32_t* span = globals; span < globals + 2 * global_count; span += 2)
        hash = hash_of_memory(hash, address_in_library(span[0]), (size_t)span[1]);
    return hash;
}

/* The first round may still have changed something, so two later ones are compared. */
READS_ANY_MEMORY static void compare_round(const uint64_t* sp) {
    for(int32_t i = 0; i < QUICK_WORDS; i++)
        if(((const volatile uint64_t*)sp)[i] != spin.words[i]) return;
    uint64_t hash = hash_of_state(sp);
    if(spin.repeats++) {
        if(hash == spin.hash) spin.due = spin.outermost;
        spin.is_due_for_length &= hash != spin.hash;
        spin.pc = 0;
    }
    spin.hash = hash;
}

READS_ANY_MEMORY static void begin_window(uintptr_t pc, const uint64_t* sp) {
    if(spin.window < LONG_WINDOW) {
        spin.window *= 2;
    } else {
        spin.due = spin.outermost;
        spin.is_due_for_length = true;
    }
    spin.pc = pc;
    spin.sp = spin.outermost = sp;
    spin.blocks = 0;
    spin.repeats = 0;
    for(int32_t i = 0; i < QUICK_WORDS; i++)
        spin.words[i] = ((const volatile uint64_t*)sp)[i];
}

static bool is_round_of_busy_loop(uintptr_t pc) {
    for(int32_t i = 0; i < least(spin.busy_count, BUSY_LOOPS); i++)
        if(spin.busy[i] == pc) return ++spin.busy_rounds >= BUSY_ROUNDS || shown.sent > 1;
    return false;
}

static void spin_once(void) {
    uint64_t until_us = millisecond_after(now_us + (shown.sent > 1 ? FRAME_US - MS : 0));
    spin.place = chain_of_calls();
    wait_until(shown.sent > 1 ? until_us : next_interrupt_before(until_us), SPINNING);
}

void __sanitizer_cov_trace_pc(void);

/* A handler that spins would wait for ever on the device too. */
void __sanitizer_cov_trace_pc(void) {
    uintptr_t pc = (uintptr_t)__builtin_return_address(0);
    const uint64_t* sp = __builtin_frame_address(0);
#ifdef GF_BRANCHES
    note_block(pc, sp);
#endif
    if(!spin.window || is_in_interrupt || is_looking) return;
    if(trial.is_on) {
        trial.has_new_block |= !trial.visited[pc % CODE_SLOTS];
        trial.visited[pc % CODE_SLOTS] = 1;
    }
    if(sp > spin.outermost) spin.outermost = sp;
    if(sp == spin.due) {
        if(spin.is_due_for_length) spin.busy[spin.busy_count++ % BUSY_LOOPS] = pc;
        spin_once();
    } else if(spin.busy_count && is_round_of_busy_loop(pc)) {
        spin_once();
    } else if(++spin.blocks >= spin.window) {
        begin_window(pc, sp);
    } else if(pc == spin.pc && sp == spin.sp) {
        compare_round(sp);
    }
}

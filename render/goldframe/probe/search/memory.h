/* Two arenas: one for the subject under way, and one for what later subjects may use again. */

enum { ARENA_BYTES = sizeof(void*) == 4 ? 8 << 20 : 64 << 20, BUCKETS = 1024 };

typedef struct {
    size_t used;
    uint64_t words[ARENA_BYTES / 8];
} Arena;

typedef struct Memo {
    struct Memo* next;
    uint64_t hash;
    int32_t key; /* it holds while the texts of this key's family do. GF_NONE is always */
    void* value;
} Memo;

static Arena scratch, store;
static Memo* memos[BUCKETS];

/* Zeroed. If it is NULL, the search has ended. */
static void* take(Arena* arena, size_t bytes) {
    size_t words = (bytes + 7) / 8;
    if(words > ARENA_BYTES / 8 - arena->used) {
        ending = OUT_OF_MEMORY;
        return NULL;
    }
    uint64_t* start = arena->words + arena->used;
    arena->used += words;
    for(size_t i = 0; i < words; i++)
        start[i] = 0;
    return start;
}

static void* recall(uint64_t hash) {
    for(const Memo* memo = memos[hash % BUCKETS]; memo; memo = memo->next)
        if(memo->hash == hash) return memo->value;
    return NULL;
}

static void remember(uint64_t hash, int32_t key, void* value) {
    Memo* memo = take(&store, sizeof *memo);
    if(!memo) return;
    *memo = (Memo){memos[hash % BUCKETS], hash, key, value};
    memos[hash % BUCKETS] = memo;
}

/* The store is emptied early, so that earlier subjects do not leave this one short. */
static void begin_subject(void) {
    scratch.used = page_count = variable_count = 0;
    variables = NULL;
    ending = GOING;
    subject_serial++;
    if(store.used < ARENA_BYTES / 8 / 4) return;
    store.used = 0;
    for(int32_t bucket = 0; bucket < BUCKETS; bucket++)
        memos[bucket] = NULL;
}

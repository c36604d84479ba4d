// The file that a load would use is always the last to be touched, so a power cut leaves the old
// contents or the new. Both files end up the same, so damage to one of them loses nothing.
#include "flipper/store.h"

#include "flipper/sd.h"

static const char* const PATHS[][2] = {
    [SAVE_SESSION] = {APP_DATA_PATH("pulka.sav"), APP_DATA_PATH("pulka2.sav")},
    [SAVE_SETTINGS] = {APP_DATA_PATH("pulka.cfg"), APP_DATA_PATH("pulka2.cfg")},
};

// Which of two files has the say. One that cannot be read now may be sound, and a later version's
// may hold more than its neighbour.
static const uint8_t WEIGHTS[] = {
    [STORAGE_NO_FILE] = 0, [STORAGE_DAMAGED] = 1, [STORAGE_FAILED] = 2,
    [STORAGE_NO_CARD] = 3, [STORAGE_DONE] = 4,    [STORAGE_NEWER] = 5,
};

typedef struct {
    const char* path;
    uint32_t counter; // if it loaded
    uint8_t outcome;  // of loading it
} Copy;

typedef struct {
    Storage* storage;
    uint8_t kind;
    Copy best, spare;
    size_t size; // of the file last read or encoded
    uint8_t bytes[SAVE_CAPACITY];
} Pair;

static Copy read_copy(Pair* pair, const char* path, Saved* saved) {
    Copy copy = {.path = path};
    copy.outcome = sd_read(pair->storage, path, pair->bytes, sizeof pair->bytes, &pair->size);
    if(copy.outcome == STORAGE_DONE)
        copy.outcome = save_decode(pair->kind, pair->bytes, pair->size, saved, &copy.counter);
    return copy;
}

// The counter may wrap.
static bool outweighs(const Copy* copy, const Copy* other) {
    if(copy->outcome != other->outcome) return WEIGHTS[copy->outcome] > WEIGHTS[other->outcome];
    return copy->outcome == STORAGE_DONE && (int32_t)(copy->counter - other->counter) > 0;
}

// Returns whether `saved` and the pair's bytes are those of the best copy.
static bool survey(Pair* pair, Storage* storage, uint8_t kind, Saved* saved) {
    pair->storage = storage;
    pair->kind = kind;
    Copy first = read_copy(pair, PATHS[kind][0], saved);
    Copy second = read_copy(pair, PATHS[kind][1], saved);
    bool first_is_best = outweighs(&first, &second);
    pair->best = first_is_best ? first : second;
    pair->spare = first_is_best ? second : first;
    return !first_is_best;
}

static uint8_t write_copy(const Pair* pair, const Copy* copy) {
    return sd_write(pair->storage, copy->path, pair->bytes, pair->size);
}

static bool was_unreadable(const Copy* copy) {
    return copy->outcome == STORAGE_FAILED || copy->outcome == STORAGE_NO_CARD;
}

uint8_t store_load(Storage* storage, uint8_t kind, Saved* saved) {
    Pair pair;
    if(!survey(&pair, storage, kind, saved) && pair.best.outcome == STORAGE_DONE)
        pair.best = read_copy(&pair, pair.best.path, saved);
    if(pair.best.outcome != STORAGE_DONE) return pair.best.outcome;

    const Copy* spare = &pair.spare;
    if(!was_unreadable(spare) && outweighs(&pair.best, spare)) write_copy(&pair, spare);
    bool spare_is_sound = spare->outcome == STORAGE_DONE || spare->outcome == STORAGE_NO_FILE;
    return spare_is_sound ? STORAGE_DONE : STORAGE_RECOVERED;
}

uint8_t store_save(Storage* storage, uint8_t kind, const void* value, Saved* scratch) {
    Pair pair;
    survey(&pair, storage, kind, scratch);
    pair.size = save_encode(kind, value, pair.best.counter + 1, pair.bytes);
    uint8_t outcome = write_copy(&pair, &pair.spare);
    if(outcome != STORAGE_DONE) return outcome;

    // One copy is a save already, unless what is left in the other file could outweigh it.
    outcome = write_copy(&pair, &pair.best);
    bool may_outweigh = was_unreadable(&pair.best) || pair.best.outcome == STORAGE_NEWER;
    return may_outweigh ? outcome : STORAGE_DONE;
}

uint8_t store_delete(Storage* storage, uint8_t kind, Saved* scratch) {
    Pair pair;
    survey(&pair, storage, kind, scratch);
    uint8_t outcome = sd_remove(storage, pair.spare.path);
    return outcome == STORAGE_DONE ? sd_remove(storage, pair.best.path) : outcome;
}

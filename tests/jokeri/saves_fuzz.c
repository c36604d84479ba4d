// Holds the loader to its promises on any bytes: it does not crash, a game that it accepts is
// written back the same, and that game can be drawn, played and saved again.
//
// With libFuzzer this is the target. With -DSEEDED it has a main of its own, which changes the
// given files at random and prints how many it tried and how many were accepted:
//
//   saves_fuzz RUNS FILE...
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gfx/frame.h"
#include "play/play.h"
#include "save/save.h"
#include "ui/session_possible.h"

#define HEADER_BYTES 20
// Enough for the slowest way through one pause, popup or bid.
#define PATIENCE 400
#define MOVES_TO_PLAY 6

static unsigned long accepted;

static void require(bool holds, const char* complaint) {
    if(holds) return;
    fprintf(stderr, "%s\n", complaint);
    abort();
}

static void put(uint8_t* bytes, uint32_t value, int width) {
    for(int i = 0; i < width; i++)
        bytes[i] = (uint8_t)(value >> 8 * i);
}

// Uninstrumented, or the fuzzer would spend its time here.
#ifdef __clang__
__attribute__((no_sanitize("coverage", "address", "undefined")))
#endif
static uint32_t crc_of(const uint8_t* bytes, size_t size) {
    uint32_t crc = 0xFFFFFFFF;
    for(size_t bit = 0; bit < 8 * size; bit++)
        crc = crc >> 1 ^ ((crc ^ bytes[bit / 8] >> bit % 8) & 1) * 0xEDB88320;
    return ~crc;
}

static void seal(uint8_t* file, size_t size) {
    put(file + 6, size - HEADER_BYTES, 2);
    put(file + 12, crc_of(file + HEADER_BYTES, size - HEADER_BYTES), 4);
    put(file + 16, crc_of(file, 16), 4);
}

static void send(Play* play, Rng* rng) {
    static const uint8_t KEYS[] = {BUTTON_OK,   BUTTON_OK,   BUTTON_OK,    BUTTON_OK,  BUTTON_UP,
                                   BUTTON_DOWN, BUTTON_LEFT, BUTTON_RIGHT, BUTTON_BACK};
    uint32_t choice = rng_below(rng, 2 * sizeof KEYS);
    if(!play->app.playing)
        play_key(play, BUTTON_OK); // on Continue
    else if(choice < sizeof KEYS)
        play_key(play, KEYS[choice]);
    else
        play_tick(play);
}

static void play_on(const Session* session, uint32_t seed) {
    static uint8_t pixels[FRAME_BYTES];
    Play play;
    play_start(&play, seed % gf_language_count, seed);
    play.app.session = *session;
    play.app.playing = play.app.can_continue = 1;
    play.app.screen = SCREEN_MENU;
    if(session_wants_deck(session)) play_tick(&play);
    Rng rng = rng_start(seed);
    const Session* now = &play.app.session;
    for(int move = 0; move < MOVES_TO_PLAY; move++) {
        play_render(&play, pixels);
        if(session_is_finished(now)) return;
        Game before = now->game;
        for(int events = 0; memcmp(&before, &now->game, sizeof before) == 0; events++) {
            require(events < PATIENCE, "the game is stuck");
            send(&play, &rng);
        }
    }
    require(session_is_possible(now), "playing on gives a game that would not load");
}

static void try_file(const uint8_t* file, size_t size) {
    Saved saved;
    uint32_t counter;
    if(save_decode(SAVE_SETTINGS, file, size, &saved, &counter) == STORAGE_DONE)
        require(settings_are_valid(&saved.settings), "impossible settings are accepted");
    if(save_decode(SAVE_SESSION, file, size, &saved, &counter) != STORAGE_DONE) return;

    accepted++;
    uint8_t again[SAVE_CAPACITY];
    Saved reread;
    size_t length = save_encode(SAVE_SESSION, &saved.session, counter, again);
    require(
        save_decode(SAVE_SESSION, again, length, &reread, &counter) == STORAGE_DONE &&
            memcmp(&reread.session, &saved.session, sizeof saved.session) == 0,
        "a game is not written back the same");
    play_on(&saved.session, counter);
}

// Tries the bytes as they are, and then with the checksums that they would need.
int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    uint8_t* file = malloc(size + !size); // of the exact size, so that a read beyond it is caught
    memcpy(file, data, size);
    try_file(file, size);
    if(size >= HEADER_BYTES) {
        seal(file, size);
        if(memcmp(file, data, size) != 0) try_file(file, size);
    }
    free(file);
    return 0;
}

#ifdef SEEDED
// Small values are the likely ones, and the last bytes, the screen's, have the least redundancy.
static size_t mutate(uint8_t* file, size_t size, Rng* rng) {
    for(uint32_t changes = 1 + rng_below(rng, 3); changes > 0; changes--) {
        size_t span = rng_below(rng, 2) ? 10 : size;
        file[size - 1 - rng_below(rng, span)] = rng_below(rng, rng_below(rng, 4) ? 8 : 256);
    }
    return rng_below(rng, 20) ? size : rng_below(rng, SAVE_CAPACITY + 1);
}

int main(int count, char** arguments) {
    require(count > 2, "usage: saves_fuzz RUNS FILE...");
    Rng rng = rng_start(1);
    unsigned long tried = 0;
    for(int i = 2; i < count; i++) {
        uint8_t original[SAVE_CAPACITY] = {0}, file[SAVE_CAPACITY];
        FILE* source = fopen(arguments[i], "rb");
        require(source, "a file cannot be opened");
        size_t size = fread(original, 1, sizeof original, source);
        fclose(source);
        for(int run = 0; run < atoi(arguments[1]); run++, tried++) {
            memcpy(file, original, sizeof file);
            LLVMFuzzerTestOneInput(file, mutate(file, size, &rng));
        }
    }
    printf("%lu %lu\n", tried, accepted);
    return 0;
}
#endif

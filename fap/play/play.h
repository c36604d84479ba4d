// The app with its opponents: answers its requests for a deck with the shuffle, and for a move
// with a bot. What is left for a host is keys, ticks, the picture, quitting and, if it has any,
// files.
#pragma once

#include "bots/bot.h"
#include "ui/app.h"

// Plain data with no padding. The same seed, keys and ticks give the same game on every machine.
typedef struct {
    App app;
    Rng rng;
    Bot bot;
    uint8_t thinking;  // 1 while `bot` is deciding the move that the app wants
    uint8_t has_files; // 1 if the host answers the requests that concern files
    uint8_t unused[2]; // zero, in place of padding
} Play;

// For a host without files: nothing is found to load, and a game lasts as long as the Play.
// Such a host, a web page say, need not quit: the app goes on at the next event.
void play_start(Play* play, uint8_t language, uint32_t seed);
// For a host with files. After every call, it answers each app_request(&play->app) from
// REQUEST_LOAD_SETTINGS to REQUEST_DELETE_GAME by passing an EVENT_STORAGE to play_event.
void play_start_with_files(Play* play, uint8_t language, uint32_t seed);

// Each returns false if the picture is sure to be as it was.
bool play_event(Play* play, const Event* event);
bool play_key(Play* play, uint8_t key); // a BUTTON_*
bool play_back_held(Play* play);
bool play_tick(Play* play); // TICKS_PER_SECOND of them a second

void play_render(const Play* play, uint8_t* pixels);

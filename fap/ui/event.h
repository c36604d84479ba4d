// The conversation between the app and whatever runs it: what the app wants, and what it is told.
#pragma once

#include "ui/session.h"
#include "ui/settings.h"

// What app_request returns. The five that concern files are each answered by one EVENT_STORAGE.
enum {
    REQUEST_NOTHING, // a key or a tick, which are always welcome
    REQUEST_LOAD_SETTINGS,
    REQUEST_LOAD_GAME,
    REQUEST_STORE_SETTINGS, // write App.settings
    REQUEST_SAVE_GAME,      // write App.session
    REQUEST_DELETE_GAME,
    REQUEST_DECK, // for the rule set of App.session.game
    REQUEST_MOVE, // by the bot whose turn it is
    REQUEST_QUIT,
};

static inline bool request_concerns_file(uint8_t request) {
    return request >= REQUEST_LOAD_SETTINGS && request <= REQUEST_DELETE_GAME;
}

// How a request that concerns a file turned out.
enum {
    STORAGE_DONE,
    STORAGE_NO_FILE, // nothing to load or delete, which is no fault
    STORAGE_NO_CARD,
    STORAGE_FULL,
    STORAGE_DAMAGED,
    STORAGE_NEWER,     // written by a later version
    STORAGE_RECOVERED, // loaded, but from the second copy of a damaged file
    STORAGE_FAILED,    // any other fault
};

enum { EVENT_TICK, EVENT_KEY, EVENT_BACK_HELD, EVENT_MOVE, EVENT_DECK, EVENT_STORAGE };

// Only the fields of its own kind are read. An event that is out of place changes nothing.
typedef struct {
    uint8_t kind;    // EVENT_*
    uint8_t key;     // EVENT_KEY: a BUTTON_*. A held direction is sent again and again
    uint8_t seat;    // EVENT_MOVE: who moves. EVENT_DECK: the dealer, if a game's first deal
    uint8_t outcome; // EVENT_STORAGE: a STORAGE_*
    Move move;       // EVENT_MOVE
    Deck deck;       // EVENT_DECK
    const Settings* settings; // EVENT_STORAGE, when REQUEST_LOAD_SETTINGS has loaded
    const Session* session; // EVENT_STORAGE, when REQUEST_LOAD_GAME has; the loader has checked it
} Event;

// The conversation between the app and whatever runs it: what the app wants, and what it is told.
#pragma once

#include "ui/session.h"
#include "ui/settings.h"

// What app_want returns. The five that concern files are each answered by one EVENT_STORAGE.
enum {
    WANT_NOTHING, // a key or a tick, which are always welcome
    WANT_LOAD_SETTINGS,
    WANT_LOAD_GAME,
    WANT_STORE_SETTINGS, // write App.settings
    WANT_SAVE_GAME,      // write App.session
    WANT_DELETE_GAME,
    WANT_DECK, // for the rule set of App.session.game
    WANT_MOVE, // by the bot whose turn it is
    WANT_QUIT,
};

static inline bool want_concerns_file(uint8_t want) {
    return want >= WANT_LOAD_SETTINGS && want <= WANT_DELETE_GAME;
}

// How a want that concerns a file turned out.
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
    const Settings* settings; // EVENT_STORAGE, when WANT_LOAD_SETTINGS has loaded
    const Session* session;   // EVENT_STORAGE, when WANT_LOAD_GAME has; the loader has checked it
} Event;

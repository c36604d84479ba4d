// The whole app as plain data, moved by events. It does no I/O: it says what it wants next.
//
//   app_start(&app, 0);
//   for each key and tick:
//       changed = app_step(&app, &event);
//       while app_request(&app) can be answered: changed |= app_step(&app, &answer);
//       if(changed) app_render(&app, pixels);
#pragma once

#include "ui/event.h"
#include "ui/rulebook.h"

// In the order of the strings menu.item.*.
enum {
    MENU_CONTINUE,
    MENU_NEW_GAME,
    MENU_QUICK_NINES,
    MENU_RULES,
    MENU_SETTINGS,
    MENU_ABOUT,
    MENU_COUNT,
};

// The two answers to a question. The first, which is selected to begin with, loses nothing.
enum { ANSWER_KEEP, ANSWER_GO_AHEAD, ANSWER_COUNT };

// A request that failed, to be told to the player before anything else happens.
typedef struct {
    uint8_t request;  // REQUEST_NOTHING while there is no notice
    uint8_t outcome;  // STORAGE_*
    uint8_t quitting; // 1 if it has held up quitting, and so asks whether to quit anyway
    uint8_t answer;   // ANSWER_*
} Notice;

// Where the conversation with storage stands. None of it shows on screen.
typedef struct {
    uint8_t pending;          // bit REQUEST_* is set for each request that awaits its answer
    uint8_t quitting;         // 1 if the app quits once nothing is pending
    uint8_t game_unsaved;     // 1 if the last save failed
    uint8_t settings_unsaved; // 1 if the settings differ from those last loaded or stored
    uint8_t unreadable_game;  // 1 if a new game would replace a file that could not be loaded
    uint8_t autosaving;       // 1 if the pending save is one that the player did not ask for
    uint8_t game_undeleted;   // 1 if the last delete failed
    uint8_t unused;           // zero, in place of padding
} Files;

// Plain data with no padding: its bytes mean the same on every machine.
typedef struct {
    Session session; // what is saved, and all that is
    Settings settings;
    Files files;
    Notice notice;
    Bookmark rules;
    uint8_t playing;      // 1 while the session is in view, rather than `screen`
    uint8_t can_continue; // 1 if the session is a game in progress
    uint8_t screen;       // SCREEN_SPLASH to SCREEN_ABOUT
    uint8_t item;         // the selected MENU_*
    uint8_t row;          // the selected SETTING_* or ANSWER_*
    uint8_t splash_ticks; // left before the menu opens
    uint8_t unused[2];    // zero, in place of padding
} App;

// Opens on the splash, wanting the settings and then the saved game. `language` holds until
// settings are loaded.
void app_start(App* app, uint8_t language);
// Returns false if the picture is sure to be as it was.
bool app_step(App* app, const Event* event);
// A REQUEST_*.
uint8_t app_request(const App* app);
// The SCREEN_* in view.
uint8_t app_screen(const App* app);
// Paints all FRAME_BYTES of `pixels`.
void app_render(const App* app, uint8_t* pixels);

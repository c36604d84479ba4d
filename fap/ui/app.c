#include "ui/app.h"

#include "ui/files.h"
#include "ui/menus.h"
#include "ui/session_keys.h"

#include <string.h>

#define SPLASH_TICKS (2 * TICKS_PER_SECOND)

void app_start(App* app, uint8_t language) {
    memset(app, 0, sizeof *app);
    app->settings = settings_default(language);
    app->screen = SCREEN_SPLASH;
    app->splash_ticks = SPLASH_TICKS;
    app->item = MENU_NEW_GAME;
    files_ask(app, REQUEST_LOAD_SETTINGS);
    files_ask(app, REQUEST_LOAD_GAME);
}

uint8_t app_screen(const App* app) {
    if(app->notice.request != REQUEST_NOTHING) return SCREEN_NOTICE;
    return app->playing ? session_screen(&app->session) : app->screen;
}

uint8_t app_request(const App* app) {
    if(app_screen(app) == SCREEN_NOTICE) return REQUEST_NOTHING;
    uint8_t file_request = files_next_request(app);
    if(file_request != REQUEST_NOTHING) return file_request;
    if(app->files.quitting) return REQUEST_QUIT;
    if(app->playing && session_wants_deck(&app->session)) return REQUEST_DECK;
    if(app->playing && session_wants_move(&app->session)) return REQUEST_MOVE;
    return REQUEST_NOTHING;
}

static void leave_game(App* app) {
    if(app->can_continue) files_ask(app, REQUEST_SAVE_GAME);
    app->playing = 0;
    app->screen = SCREEN_MENU;
    app->item = menus_first_item(app);
}

static void end_deal(App* app) {
    app->can_continue = !session_is_finished(&app->session);
    if(app->can_continue)
        files_autosave(app);
    else
        files_ask(app, REQUEST_DELETE_GAME);
}

static void step_game(App* app, const Event* event) {
    Session* session = &app->session;
    uint8_t finished = session->game.finished;
    if(event->kind == EVENT_TICK) session_tick(session);
    if(event->kind == EVENT_KEY && !session_key(session, event->key)) leave_game(app);
    if(event->kind == EVENT_MOVE) session_move(session, event->seat, event->move);
    if(event->kind == EVENT_DECK)
        session_deal(session, &event->deck, event->seat, settings_khishti(&app->settings));
    if(session->game.finished != finished) end_deal(app);
}

static void step_menus(App* app, const Event* event) {
    if(event->kind == EVENT_KEY) menus_key(app, event->key);
    if(event->kind == EVENT_TICK && app->screen == SCREEN_SPLASH && --app->splash_ticks == 0)
        app->screen = SCREEN_MENU;
}

static void step(App* app, const Event* event) {
    if(event->kind == EVENT_KEY && event->key > BUTTON_BACK) return;
    if(event->kind == EVENT_STORAGE) {
        files_answer(app, event);
    } else if(event->kind == EVENT_BACK_HELD) {
        files_quit(app);
    } else if(app_screen(app) == SCREEN_NOTICE) {
        if(event->kind == EVENT_KEY) files_notice_key(app, event->key);
    } else if(app->playing) {
        step_game(app, event);
    } else {
        step_menus(app, event);
    }
}

// Comparing states, less what is never drawn, cannot miss a change as a flag set by hand could.
bool app_step(App* app, const Event* event) {
    App before = *app;
    step(app, event);
    before.files = app->files;
    before.splash_ticks = app->splash_ticks;
    before.session.pause = app->session.pause;
    return memcmp(&before, app, sizeof before) != 0;
}

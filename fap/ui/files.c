#include "ui/files.h"

static uint8_t bit(uint8_t request) {
    return 1u << request;
}

void files_ask(App* app, uint8_t request) {
    app->files.pending |= bit(request);
    if(request == REQUEST_SAVE_GAME) app->files.autosaving = 0;
    if(request == REQUEST_DELETE_GAME) app->files.pending &= ~bit(REQUEST_SAVE_GAME);
}

void files_autosave(App* app) {
    files_ask(app, REQUEST_SAVE_GAME);
    app->files.autosaving = 1;
}

uint8_t files_next_request(const App* app) {
    if(app->notice.request != REQUEST_NOTHING) return REQUEST_NOTHING;
    for(uint8_t request = REQUEST_LOAD_SETTINGS; request <= REQUEST_DELETE_GAME; request++)
        if(app->files.pending & bit(request)) return request;
    return REQUEST_NOTHING;
}

static bool has_loaded(uint8_t outcome) {
    return outcome == STORAGE_DONE || outcome == STORAGE_RECOVERED;
}

// Each of these takes in an answer, and returns what to tell of it: STORAGE_DONE for nothing.

static uint8_t settings_loaded(App* app, uint8_t outcome, const Settings* settings) {
    if(!has_loaded(outcome)) return outcome == STORAGE_NO_FILE ? STORAGE_DONE : outcome;
    if(!settings || !settings_are_valid(settings)) return STORAGE_DAMAGED;
    app->settings = *settings;
    return outcome;
}

static uint8_t game_loaded(App* app, uint8_t outcome, const Session* session) {
    if(outcome == STORAGE_NO_FILE) return STORAGE_DONE;
    if(has_loaded(outcome) && !session) outcome = STORAGE_DAMAGED;
    app->files.unreadable_game = !has_loaded(outcome);
    if(has_loaded(outcome) && !app->playing && !session_is_finished(session)) {
        app->session = *session;
        app->can_continue = 1;
        app->item = MENU_CONTINUE;
    }
    return outcome;
}

static uint8_t written(uint8_t outcome, uint8_t* unsaved) {
    *unsaved = outcome != STORAGE_DONE;
    return outcome == STORAGE_NO_FILE ? STORAGE_FAILED : outcome;
}

static uint8_t game_saved(App* app, uint8_t outcome) {
    bool already_told = app->files.autosaving && app->files.game_unsaved;
    outcome = written(outcome, &app->files.game_unsaved);
    return already_told ? STORAGE_DONE : outcome;
}

static uint8_t game_deleted(App* app, uint8_t outcome) {
    if(outcome == STORAGE_NO_FILE) outcome = STORAGE_DONE;
    app->files.game_undeleted = outcome != STORAGE_DONE;
    return outcome;
}

static uint8_t take_in(App* app, uint8_t request, const Event* event) {
    uint8_t outcome = event->outcome < STORAGE_FAILED ? event->outcome : STORAGE_FAILED;
    switch(request) {
    case REQUEST_LOAD_SETTINGS:
        return settings_loaded(app, outcome, event->settings);
    case REQUEST_LOAD_GAME:
        return game_loaded(app, outcome, event->session);
    case REQUEST_STORE_SETTINGS:
        return written(outcome, &app->files.settings_unsaved);
    case REQUEST_SAVE_GAME:
        return game_saved(app, outcome);
    default:
        return game_deleted(app, outcome);
    }
}

void files_answer(App* app, const Event* event) {
    uint8_t request = files_next_request(app);
    if(request == REQUEST_NOTHING) return;
    app->files.pending &= ~bit(request);
    uint8_t outcome = take_in(app, request, event);
    if(outcome != STORAGE_DONE)
        app->notice = (Notice){request, outcome, app->files.quitting, ANSWER_KEEP};
}

void files_quit(App* app) {
    Files* files = &app->files;
    app->notice = (Notice){0};
    if(files->quitting) return; // held again over a notice: quit anyway
    files->quitting = 1;
    files->pending &= ~(bit(REQUEST_LOAD_SETTINGS) | bit(REQUEST_LOAD_GAME));
    if(files->settings_unsaved) files_ask(app, REQUEST_STORE_SETTINGS);
    if(app->can_continue && (app->playing || files->game_unsaved))
        files_ask(app, REQUEST_SAVE_GAME);
    if(!app->can_continue && files->game_undeleted) files_ask(app, REQUEST_DELETE_GAME);
}

void files_notice_key(App* app, uint8_t key) {
    Notice* notice = &app->notice;
    if(notice->quitting)
        notice->answer = input_cycle(notice->answer, input_down(key), ANSWER_COUNT);
    if(key != BUTTON_OK && key != BUTTON_BACK) return;
    app->files.quitting = key == BUTTON_OK && notice->answer == ANSWER_GO_AHEAD;
    *notice = (Notice){0};
}

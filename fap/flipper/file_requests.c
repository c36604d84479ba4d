#include "flipper/file_requests.h"

#include "flipper/store.h"

static uint8_t carry_out(uint8_t request, const App* app, Storage* storage, Saved* saved) {
    switch(request) {
    case REQUEST_LOAD_SETTINGS:
        return store_load(storage, SAVE_SETTINGS, saved);
    case REQUEST_LOAD_GAME:
        return store_load(storage, SAVE_SESSION, saved);
    case REQUEST_STORE_SETTINGS:
        return store_save(storage, SAVE_SETTINGS, &app->settings, saved);
    case REQUEST_SAVE_GAME:
        return store_save(storage, SAVE_SESSION, &app->session, saved);
    default:
        return store_delete(storage, SAVE_SESSION, saved);
    }
}

bool file_requests_answer(Play* play, Storage* storage) {
    Saved saved;
    Event event = {.kind = EVENT_STORAGE, .settings = &saved.settings, .session = &saved.session};
    for(bool changed = false;;) {
        uint8_t request = app_request(&play->app);
        if(!request_concerns_file(request)) return changed;
        event.outcome = carry_out(request, &play->app, storage, &saved);
        changed |= play_event(play, &event);
    }
}

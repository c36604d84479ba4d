#include "flipper/wants.h"

#include "flipper/store.h"

static uint8_t carry_out(uint8_t want, const App* app, Storage* storage, Saved* saved) {
    switch(want) {
    case WANT_LOAD_SETTINGS:
        return store_load(storage, SAVE_SETTINGS, saved);
    case WANT_LOAD_GAME:
        return store_load(storage, SAVE_SESSION, saved);
    case WANT_STORE_SETTINGS:
        return store_save(storage, SAVE_SETTINGS, &app->settings, saved);
    case WANT_SAVE_GAME:
        return store_save(storage, SAVE_SESSION, &app->session, saved);
    default:
        return store_delete(storage, SAVE_SESSION, saved);
    }
}

bool wants_answer(Play* play, Storage* storage) {
    Saved saved;
    Event event = {.kind = EVENT_STORAGE, .settings = &saved.settings, .session = &saved.session};
    for(bool changed = false;;) {
        uint8_t want = app_want(&play->app);
        if(!want_concerns_file(want)) return changed;
        event.outcome = carry_out(want, &play->app, storage, &saved);
        changed |= play_event(play, &event);
    }
}

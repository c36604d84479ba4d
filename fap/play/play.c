#include "play/play.h"

#include <string.h>

static bool give_deck(Play* play) {
    Event event = {.kind = EVENT_DECK, .seat = rng_below(&play->rng, SEAT_COUNT)};
    event.deck = shuffle_deck(&play->rng, play->app.session.game.rules);
    return app_step(&play->app, &event);
}

static bool give_outcome(Play* play, uint8_t request) {
    bool loading = request == REQUEST_LOAD_SETTINGS || request == REQUEST_LOAD_GAME;
    Event event = {.kind = EVENT_STORAGE, .outcome = loading ? STORAGE_NO_FILE : STORAGE_DONE};
    return app_step(&play->app, &event);
}

// Answers every request that takes no thought.
static bool answer(Play* play) {
    for(bool changed = false;;) {
        uint8_t request = app_request(&play->app);
        // The game may be another by the time a move is wanted again.
        if(request != REQUEST_MOVE) play->thinking = 0;
        if(request == REQUEST_DECK)
            changed |= give_deck(play);
        else if(request_concerns_file(request) && !play->has_files)
            changed |= give_outcome(play, request);
        else
            return changed;
    }
}

// One tick's worth, so that keys are answered while a bot thinks.
static bool think(Play* play) {
    const Game* game = &play->app.session.game;
    if(!play->thinking) {
        SeatView view;
        view_from_game(&view, game, game->turn);
        bot_start(&play->bot, &view, play->app.settings.bots, rng_next(&play->rng));
    }
    play->thinking = !bot_think(&play->bot, BOT_SLICE);
    if(play->thinking) return false;
    Event event = {.kind = EVENT_MOVE, .seat = game->turn, .move = bot_move(&play->bot)};
    return app_step(&play->app, &event);
}

void play_start_with_files(Play* play, uint8_t language, uint32_t seed) {
    memset(play, 0, sizeof *play);
    app_start(&play->app, language);
    play->rng = rng_start(seed);
    play->has_files = 1;
}

void play_start(Play* play, uint8_t language, uint32_t seed) {
    play_start_with_files(play, language, seed);
    play->has_files = 0;
    answer(play);
}

bool play_event(Play* play, const Event* event) {
    if(!play->has_files && app_request(&play->app) == REQUEST_QUIT) play->app.files.quitting = 0;
    bool changed = app_step(&play->app, event);
    if(event->kind == EVENT_TICK && app_request(&play->app) == REQUEST_MOVE)
        changed |= think(play);
    return answer(play) || changed;
}

bool play_key(Play* play, uint8_t key) {
    return play_event(play, &(Event){.kind = EVENT_KEY, .key = key});
}

bool play_back_held(Play* play) {
    return play_event(play, &(Event){.kind = EVENT_BACK_HELD});
}

bool play_tick(Play* play) {
    return play_event(play, &(Event){.kind = EVENT_TICK});
}

void play_render(const Play* play, uint8_t* pixels) {
    app_render(&play->app, pixels);
}

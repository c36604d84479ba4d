// The Flipper's entry point: the loop that feeds the app its keys, ticks and files.
#include <furi.h>
#include <furi_hal_random.h>

#include "flipper/exit_signal.h"
#include "flipper/file_requests.h"
#include "flipper/keys.h"
#include "flipper/panel.h"

// The firmware's own tick is a millisecond.
#define TICK_MS (1000 / TICKS_PER_SECOND)

typedef struct {
    Play play;
    Panel panel;
    Storage* storage;
    uint32_t next_tick;
} Jokeri;

// Negative once it is overdue. The clock wraps, so times are compared by their difference.
static int32_t until_tick(const Jokeri* jokeri) {
    return (int32_t)(jokeri->next_tick - furi_get_tick());
}

// Waits for a key or the next tick, and returns whether the picture may have changed. Keys go
// first, and do not put the tick off. Even a late tick waits a little, to let other threads run.
static bool take_turn(Jokeri* jokeri) {
    InputEvent event;
    int32_t wait = until_tick(jokeri);
    if(panel_wait_for_key(&jokeri->panel, &event, wait > 0 ? wait : 1))
        return keys_pass_on(&jokeri->play, &event);

    // Ticks that a slow card has cost are dropped: made up in a burst, they would cut a pause.
    do
        jokeri->next_tick += TICK_MS;
    while(until_tick(jokeri) <= 0);
    return play_tick(&jokeri->play);
}

// The loader has been told that the app closes, and nobody may be there to answer a notice. So
// whatever is unsaved gets one more try, and each failure is answered with "quit anyway".
static void quit_without_asking(Jokeri* jokeri) {
    Play* play = &jokeri->play;
    if(app_screen(&play->app) == SCREEN_NOTICE) play_key(play, BUTTON_BACK);
    while(app_request(&play->app) != REQUEST_QUIT) {
        play_back_held(play);
        file_requests_answer(play, jokeri->storage);
    }
}

// Files come before the picture, so a result that has been seen has been saved.
static void run(Jokeri* jokeri) {
    Play* play = &jokeri->play;
    jokeri->next_tick = furi_get_tick() + TICK_MS;
    while(!exit_signal_has_come()) {
        bool changed = take_turn(jokeri);
        changed |= file_requests_answer(play, jokeri->storage);
        if(app_request(&play->app) == REQUEST_QUIT) return;
        if(changed) panel_show(&jokeri->panel, play);
    }
    quit_without_asking(jokeri);
}

int32_t jokeri_app(void* argument) {
    UNUSED(argument);
    exit_signal_listen();
    Jokeri* jokeri = malloc(sizeof *jokeri);
    jokeri->storage = furi_record_open(RECORD_STORAGE);
    play_start_with_files(&jokeri->play, 0, furi_hal_random_get());
    file_requests_answer(&jokeri->play, jokeri->storage);
    panel_open(&jokeri->panel, &jokeri->play);

    run(jokeri);

    panel_close(&jokeri->panel);
    free(jokeri);
    furi_record_close(RECORD_STORAGE);
    return 0;
}

/* A tea timer with three buttons. A long press of OK opens the settings, or cancels a brew. */
#include "buttons.h"
#include "hal.h"
#include "screens.h"
#include "texts.h"

enum { SPLASH_MS = 600, LOOP_MS = 20, SLEEP_SECONDS = 30, LOW_PERCENT = 10 };

const int tea_seconds[TEA_COUNT] = {120, 180, 300};

static State state;
static volatile int ticks; /* of the second under way */
static int idle_seconds;

void timer_interrupt(void) {
    buttons_sample();
    ticks++;
}

static int moved(int row, Event event, int count) {
    return (row + (event == EVENT_DOWN) + (event == EVENT_UP) * (count - 1)) % count;
}

static void on_teas(Event event) {
    state.tea = moved(state.tea, event, TEA_COUNT);
    if(event == EVENT_LONG_OK) {
        state.row = 0;
        state.screen = SETTINGS;
    } else if(event == EVENT_OK) {
        state.seconds_left = tea_seconds[state.tea];
        state.screen = hal_battery_percent() < LOW_PERCENT ? LOW_BATTERY : BREWING;
    }
}

static void on_settings(Event event) {
    state.row = moved(state.row, event, ROW_COUNT);
    if(event != EVENT_OK) return;
    if(state.row == ROW_SOUND) state.is_silent = !state.is_silent;
    if(state.row == ROW_LANGUAGE) language = (language + 1) % LANGUAGE_COUNT;
    if(state.row == ROW_ABOUT) state.screen = ABOUT;
    if(state.row == ROW_BACK) state.screen = TEAS;
}

static void on_event(Event event) {
    idle_seconds = 0;
    if(event == EVENT_OK) ticks = 0;
    switch(state.screen) {
    case TEAS:
        on_teas(event);
        break;
    case SETTINGS:
        on_settings(event);
        break;
    case ABOUT:
        state.screen = SETTINGS;
        break;
    case BREWING:
    case PAUSED:
        if(event == EVENT_OK) state.screen = state.screen == BREWING ? PAUSED : BREWING;
        if(event == EVENT_LONG_OK) state.screen = TEAS;
        break;
    default:
        state.screen = TEAS;
    }
}

static void on_second(void) {
    if(state.screen == BREWING && --state.seconds_left == 0) state.screen = READY;
    if(state.screen == TEAS && ++idle_seconds == SLEEP_SECONDS) state.screen = ASLEEP;
}

int main(void) {
    hal_init();
    language = hal_saved_language() % LANGUAGE_COUNT;
    screens_draw(&state);
    hal_delay(SPLASH_MS);
    state.screen = TEAS;
    for(bool has_changed = true;; has_changed = false) {
        Event event = buttons_take_event();
        if(event != EVENT_NONE) {
            on_event(event);
            has_changed = true;
        }
        if(ticks >= 1000 / TICK_MS) {
            ticks -= 1000 / TICK_MS;
            on_second();
            has_changed = true;
        }
        if(has_changed) screens_draw(&state);
        hal_buzzer(state.screen == READY && !state.is_silent);
        hal_delay(LOOP_MS);
    }
}

/* Debounces the buttons, and tells a press of OK from a long one. */
#include "buttons.h"

#include "hal.h"

enum { DEBOUNCE_TICKS = 30 / TICK_MS, LONG_TICKS = 800 / TICK_MS };

static int ticks_down[BUTTON_COUNT];
static volatile Event pending;

void buttons_sample(void) {
    for(int button = 0; button < BUTTON_COUNT; button++) {
        int before = ticks_down[button];
        int ticks = ticks_down[button] = hal_button_is_down(button) ? before + 1 : 0;
        if(button != BUTTON_OK) {
            if(ticks == DEBOUNCE_TICKS) pending = button == BUTTON_UP ? EVENT_UP : EVENT_DOWN;
        } else if(ticks == LONG_TICKS) {
            pending = EVENT_LONG_OK;
        } else if(!ticks && before >= DEBOUNCE_TICKS && before < LONG_TICKS) {
            pending = EVENT_OK;
        }
    }
}

Event buttons_take_event(void) {
    Event event = pending;
    if(event != EVENT_NONE) pending = EVENT_NONE;
    return event;
}

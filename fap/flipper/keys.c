// Nothing is remembered from one event to the next, so one that a full queue loses does no harm.
#include "flipper/keys.h"

// The firmware has already turned the directions to match the screen.
static const uint8_t BUTTONS[] = {
    [InputKeyUp] = BUTTON_UP,       [InputKeyDown] = BUTTON_DOWN, [InputKeyLeft] = BUTTON_LEFT,
    [InputKeyRight] = BUTTON_RIGHT, [InputKeyOk] = BUTTON_OK,     [InputKeyBack] = BUTTON_BACK,
};

// Back waits to be let go, since holding it means something else. The others act as they go down,
// and a direction goes on acting.
static bool is_stroke(const InputEvent* event) {
    if(event->key == InputKeyBack) return event->type == InputTypeShort;
    if(event->type == InputTypePress) return true;
    bool held = event->type == InputTypeLong || event->type == InputTypeRepeat;
    return held && event->key != InputKeyOk;
}

bool keys_pass_on(Play* play, const InputEvent* event) {
    if(event->key == InputKeyBack && event->type == InputTypeLong) return play_back_held(play);
    return event->key < sizeof BUTTONS && is_stroke(event) && play_key(play, BUTTONS[event->key]);
}

// Tricks that show the events which they get.
#include "tricks.h"

// Each is the first letters of its key and its type. The time of each long one goes below.
static void list_event(const InputEvent* event) {
    static uint32_t pressed_at;
    char *letters = said[0] + strlen(said[0]), *times = said[1] + strlen(said[1]);
    if(event->type == InputTypePress) pressed_at = furi_get_tick();
    if(event->type >= InputTypeLong)
        snprintf(times, 5, " %lu", (furi_get_tick() - pressed_at) % 1000);
    letters[0] = "UDRLOB"[event->key];
    letters[1] = "prsl+"[event->type];
}

static void list_in(ViewPortOrientation orientation) {
    memset(said, 0, sizeof said);
    SAY(ROWS - 1, "Keys");
    view_port_set_orientation(view_port, orientation);
    listener = list_event;
}

void lists_keys(void) {
    list_in(ViewPortOrientationHorizontal);
}

void lists_keys_flipped(void) {
    list_in(ViewPortOrientationHorizontalFlip);
}

void lists_keys_upright(void) {
    list_in(ViewPortOrientationVertical);
}

void lists_keys_upright_flipped(void) {
    list_in(ViewPortOrientationVerticalFlip);
}

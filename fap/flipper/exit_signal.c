#include "flipper/exit_signal.h"

#include <furi.h>

// A flag, because a full queue would lose a message. It is static so that the callback can stay
// set until the loader unloads the app: `ufbt launch` signals again and again until then, and
// gives up at the first signal that is not taken.
static volatile bool has_come;

// Runs on the loader's thread, which waits for the answer.
static bool on_signal(uint32_t signal, void* argument, void* context) {
    UNUSED(argument);
    UNUSED(context);
    if(signal != FuriSignalExit) return false;
    has_come = true;
    return true;
}

void exit_signal_listen(void) {
    has_come = false;
    furi_thread_set_signal_callback(furi_thread_get_current(), on_signal, NULL);
}

bool exit_signal_has_come(void) {
    return has_come;
}

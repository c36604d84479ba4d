// The loader's request that the app close, which `loader close` and `ufbt launch` make.
#pragma once

#include <stdbool.h>

// Call it on the app's own thread. It needs no undoing.
void exit_signal_listen(void);
bool exit_signal_has_come(void);

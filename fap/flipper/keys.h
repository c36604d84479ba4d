// The firmware's key events, as the app's.
#pragma once

#include <input/input.h>

#include "play/play.h"

// Returns false if the picture is sure to be as it was.
bool keys_pass_on(Play* play, const InputEvent* event);

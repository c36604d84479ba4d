// One screen of a view dispatcher.
#pragma once

#include <gui/canvas.h>
#include <input/input.h>

typedef struct View View;

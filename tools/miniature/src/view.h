// One of the firmware's own screens. Each begins with this.
#pragma once

#include <gui/view.h>

struct View {
    void (*on_draw)(Canvas* canvas, void* view);
    void (*on_key)(InputKey key, void* view);
};

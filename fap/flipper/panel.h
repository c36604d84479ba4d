// The screen, held upright, and the keys under it: all that the app shares with the GUI's thread.
#pragma once

#include <furi.h>
#include <gui/gui.h>

#include "gfx/frame.h"
#include "play/play.h"

typedef struct {
    Gui* gui;
    ViewPort* view_port;
    FuriMessageQueue* keys; // of InputEvent
    FuriMutex* mutex;       // guards `pixels`
    uint8_t pixels[FRAME_BYTES];
} Panel;

// Opens on the picture of `play`.
void panel_open(Panel* panel, const Play* play);
void panel_close(Panel* panel);
void panel_show(Panel* panel, const Play* play);
// False if no key event comes within `ticks`.
bool panel_wait_for_key(Panel* panel, InputEvent* event, uint32_t ticks);

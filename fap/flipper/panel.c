#include "flipper/panel.h"

#include <string.h>

// A tap is three events, so this many last through ten taps while the card is busy.
#define QUEUE_LENGTH 32

// Both callbacks run on the GUI's thread, which must never wait long.

// The canvas comes cleared, so only the ink need be plotted, which is what bitmap mode does. The
// firmware never resets that mode, and all its own drawing counts on finding it off.
static void on_draw(Canvas* canvas, void* context) {
    Panel* panel = context;
    canvas_set_bitmap_mode(canvas, true);
    furi_mutex_acquire(panel->mutex, FuriWaitForever);
    canvas_draw_xbm(canvas, 0, 0, FRAME_WIDTH, FRAME_HEIGHT, panel->pixels);
    furi_mutex_release(panel->mutex);
    canvas_set_bitmap_mode(canvas, false);
}

static void on_input(InputEvent* event, void* context) {
    Panel* panel = context;
    furi_message_queue_put(panel->keys, event, 0);
}

void panel_open(Panel* panel, const Play* play) {
    play_render(play, panel->pixels);
    panel->keys = furi_message_queue_alloc(QUEUE_LENGTH, sizeof(InputEvent));
    panel->mutex = furi_mutex_alloc(FuriMutexTypeNormal);
    panel->view_port = view_port_alloc();
    view_port_set_orientation(panel->view_port, ViewPortOrientationVertical);
    view_port_draw_callback_set(panel->view_port, on_draw, panel);
    view_port_input_callback_set(panel->view_port, on_input, panel);
    panel->gui = furi_record_open(RECORD_GUI);
    gui_add_view_port(panel->gui, panel->view_port, GuiLayerFullscreen);
}

void panel_close(Panel* panel) {
    gui_remove_view_port(panel->gui, panel->view_port);
    view_port_free(panel->view_port);
    furi_message_queue_free(panel->keys);
    furi_mutex_free(panel->mutex);
    furi_record_close(RECORD_GUI);
}

// Painted aside and then copied, so that the GUI's thread never waits for the painting.
void panel_show(Panel* panel, const Play* play) {
    uint8_t pixels[FRAME_BYTES];
    play_render(play, pixels);
    furi_mutex_acquire(panel->mutex, FuriWaitForever);
    memcpy(panel->pixels, pixels, sizeof pixels);
    furi_mutex_release(panel->mutex);
    view_port_update(panel->view_port);
}

bool panel_wait_for_key(Panel* panel, InputEvent* event, uint32_t ticks) {
    return furi_message_queue_get(panel->keys, event, ticks) == FuriStatusOk;
}

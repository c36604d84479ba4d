// What shows while no app does. It keeps redrawing, so that it could be mistaken for an app.
#include "services.h"

#define REDRAW_TICKS 1000

static void desktop_draw_callback(Canvas* canvas, void* context) {
    UNUSED(context);
    canvas_draw_str_aligned(canvas, 64, 32, AlignCenter, AlignCenter, "Desktop");
}

static void on_timer(void* view_port) {
    view_port_update(view_port);
}

void desktop_start(void) {
    ViewPort* view_port = view_port_alloc();
    view_port_draw_callback_set(view_port, desktop_draw_callback, NULL);
    gui_add_view_port(furi_record_open(RECORD_GUI), view_port, GuiLayerDesktop);
    furi_timer_start(furi_timer_alloc(on_timer, FuriTimerTypePeriodic, view_port), REDRAW_TICKS);
}

// The thread that runs the callbacks of the view port that was added last.
#include "canvas.h"
#include "hardware.h"
#include "scheduler.h"
#include "services.h"

enum { WANTS_DRAW = 1, HAS_INPUT = 2 };

struct ViewPort {
    ViewPort* below;
    ViewPortDrawCallback on_draw;
    ViewPortInputCallback on_input;
    void *draw_context, *input_context;
    ViewPortOrientation orientation;
    bool is_added;
    uint8_t keys_down; // that went down on it, as bits
};

struct Gui {
    FuriThread* thread;
    FuriMutex* mutex; // held during a callback
    FuriMessageQueue* events;
    ViewPort* top;
    Canvas canvas;
};

static Gui service;

// By orientation: what Up, Down, Right and Left become.
static const InputKey ARROWS[][4] = {
    {InputKeyUp, InputKeyDown, InputKeyRight, InputKeyLeft},
    {InputKeyDown, InputKeyUp, InputKeyLeft, InputKeyRight},
    {InputKeyRight, InputKeyLeft, InputKeyDown, InputKeyUp},
    {InputKeyLeft, InputKeyRight, InputKeyUp, InputKeyDown},
};

ViewPort* view_port_alloc(void) {
    return malloc(sizeof(ViewPort));
}

void view_port_free(ViewPort* view_port) {
    furi_check(!view_port->is_added);
    free(view_port);
}

void view_port_draw_callback_set(
    ViewPort* view_port, ViewPortDrawCallback callback, void* context) {
    view_port->draw_context = context;
    view_port->on_draw = callback;
}

void view_port_input_callback_set(
    ViewPort* view_port, ViewPortInputCallback callback, void* context) {
    view_port->input_context = context;
    view_port->on_input = callback;
}

void view_port_set_orientation(ViewPort* view_port, ViewPortOrientation orientation) {
    view_port->orientation = orientation;
}

void view_port_update(ViewPort* view_port) {
    if(view_port == service.top) furi_thread_flags_set(service.thread, WANTS_DRAW);
}

void gui_add_view_port(Gui* gui, ViewPort* view_port, GuiLayer layer) {
    furi_check(
        layer == GuiLayerFullscreen || view_port->orientation < ViewPortOrientationVertical);
    furi_check(!view_port->is_added);
    furi_mutex_acquire(gui->mutex, FuriWaitForever);
    view_port->below = gui->top;
    view_port->is_added = true;
    gui->top = view_port;
    furi_mutex_release(gui->mutex);
    furi_thread_flags_set(gui->thread, WANTS_DRAW);
}

void gui_remove_view_port(Gui* gui, ViewPort* view_port) {
    furi_mutex_acquire(gui->mutex, FuriWaitForever);
    for(ViewPort** link = &gui->top; *link; link = &(*link)->below)
        if(*link == view_port) *link = view_port->below;
    view_port->is_added = false;
    furi_mutex_release(gui->mutex);
    furi_thread_flags_set(gui->thread, WANTS_DRAW);
}

void gui_take_input(const InputEvent* event) {
    furi_message_queue_put(service.events, event, FuriWaitForever);
    furi_thread_flags_set(service.thread, HAS_INPUT);
}

WATCHED static void view_port_draw(ViewPort* view_port, Canvas* canvas) {
    canvas_reset(canvas, view_port->orientation);
    if(view_port->on_draw) view_port->on_draw(canvas, view_port->draw_context);
}

// A key that was down before the view port appeared is not delivered.
WATCHED static void view_port_input(ViewPort* view_port, InputEvent* event) {
    uint8_t bit = 1 << event->key;
    if(event->type == InputTypePress) view_port->keys_down |= bit;
    if(!(view_port->keys_down & bit)) return;
    if(event->type == InputTypeRelease) view_port->keys_down &= ~bit;
    if(event->key < InputKeyOk) event->key = ARROWS[view_port->orientation][event->key];
    if(view_port->on_input) view_port->on_input(event, view_port->input_context);
}

static int32_t gui_srv(void* context) {
    UNUSED(context);
    for(Gui* gui = &service;;) {
        uint32_t flags =
            furi_thread_flags_wait(WANTS_DRAW | HAS_INPUT, FuriFlagWaitAny, FuriWaitForever);
        furi_mutex_acquire(gui->mutex, FuriWaitForever);
        for(InputEvent event; furi_message_queue_get(gui->events, &event, 0) == FuriStatusOk;)
            view_port_input(gui->top, &event);
        if(flags & WANTS_DRAW) {
            view_port_draw(gui->top, &gui->canvas);
            canvas_commit(&gui->canvas);
        }
        furi_mutex_release(gui->mutex);
    }
    return 0;
}

Gui* gui_start(void) {
    service.mutex = furi_mutex_alloc(FuriMutexTypeRecursive);
    service.events = furi_message_queue_alloc(8, sizeof(InputEvent));
    service.thread = service_start(gui_srv, FuriThreadPriorityNormal);
    return &service;
}

#include <gui/view_dispatcher.h>

#include "view.h"

#define MOST_VIEWS 8

struct ViewDispatcher {
    View *views[MOST_VIEWS], *shown;
    Gui* gui;
    ViewPort* view_port;
    FuriMessageQueue* keys;
    ViewDispatcherNavigationEventCallback on_back;
    void* context;
};

static void view_dispatcher_draw_callback(Canvas* canvas, void* context) {
    View* view = ((ViewDispatcher*)context)->shown;
    if(view) view->on_draw(canvas, view);
}

static void on_input(InputEvent* event, void* context) {
    if(event->type == InputTypeShort || event->type == InputTypeRepeat)
        furi_message_queue_put(((ViewDispatcher*)context)->keys, &event->key, FuriWaitForever);
}

ViewDispatcher* view_dispatcher_alloc(void) {
    ViewDispatcher* dispatcher = malloc(sizeof *dispatcher);
    dispatcher->keys = furi_message_queue_alloc(16, sizeof(InputKey));
    dispatcher->view_port = view_port_alloc();
    view_port_draw_callback_set(dispatcher->view_port, view_dispatcher_draw_callback, dispatcher);
    view_port_input_callback_set(dispatcher->view_port, on_input, dispatcher);
    return dispatcher;
}

void view_dispatcher_free(ViewDispatcher* dispatcher) {
    if(dispatcher->gui) gui_remove_view_port(dispatcher->gui, dispatcher->view_port);
    view_port_free(dispatcher->view_port);
    furi_message_queue_free(dispatcher->keys);
    free(dispatcher);
}

void view_dispatcher_attach_to_gui(ViewDispatcher* dispatcher, Gui* gui, ViewDispatcherType type) {
    UNUSED(type);
    dispatcher->gui = gui;
    gui_add_view_port(gui, dispatcher->view_port, GuiLayerFullscreen);
}

void view_dispatcher_set_event_callback_context(ViewDispatcher* dispatcher, void* context) {
    dispatcher->context = context;
}

void view_dispatcher_set_navigation_event_callback(
    ViewDispatcher* dispatcher, ViewDispatcherNavigationEventCallback callback) {
    dispatcher->on_back = callback;
}

void view_dispatcher_add_view(ViewDispatcher* dispatcher, uint32_t id, View* view) {
    furi_check(id < MOST_VIEWS && !dispatcher->views[id]);
    dispatcher->views[id] = view;
}

void view_dispatcher_remove_view(ViewDispatcher* dispatcher, uint32_t id) {
    furi_check(id < MOST_VIEWS);
    if(dispatcher->shown == dispatcher->views[id]) dispatcher->shown = NULL;
    dispatcher->views[id] = NULL;
}

void view_dispatcher_switch_to_view(ViewDispatcher* dispatcher, uint32_t id) {
    furi_check(id < MOST_VIEWS && dispatcher->views[id]);
    dispatcher->shown = dispatcher->views[id];
    view_port_update(dispatcher->view_port);
}

void view_dispatcher_run(ViewDispatcher* dispatcher) {
    for(InputKey key;; view_port_update(dispatcher->view_port)) {
        furi_message_queue_get(dispatcher->keys, &key, FuriWaitForever);
        if(key != InputKeyBack)
            dispatcher->shown->on_key(key, dispatcher->shown);
        else if(dispatcher->on_back && !dispatcher->on_back(dispatcher->context))
            return;
    }
}

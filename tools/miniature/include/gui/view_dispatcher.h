// Shows one of several views, and gives it the keys on the app's own thread.
#pragma once

#include <gui/gui.h>
#include <gui/view.h>

typedef struct ViewDispatcher ViewDispatcher;

typedef enum { ViewDispatcherTypeFullscreen = 2 } ViewDispatcherType;

// For Back. If it returns false, view_dispatcher_run() returns.
typedef bool (*ViewDispatcherNavigationEventCallback)(void* context);

ViewDispatcher* view_dispatcher_alloc(void);
void view_dispatcher_free(ViewDispatcher* dispatcher);
void view_dispatcher_attach_to_gui(ViewDispatcher* dispatcher, Gui* gui, ViewDispatcherType type);
void view_dispatcher_set_event_callback_context(ViewDispatcher* dispatcher, void* context);
void view_dispatcher_set_navigation_event_callback(
    ViewDispatcher* dispatcher, ViewDispatcherNavigationEventCallback callback);
void view_dispatcher_add_view(ViewDispatcher* dispatcher, uint32_t id, View* view);
void view_dispatcher_remove_view(ViewDispatcher* dispatcher, uint32_t id);
void view_dispatcher_switch_to_view(ViewDispatcher* dispatcher, uint32_t id);
void view_dispatcher_run(ViewDispatcher* dispatcher);

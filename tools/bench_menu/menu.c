// The benchmark's Flipper app: one of the firmware's own menus, with more rows than it can show.
#include <furi.h>
#include <gui/gui.h>
#include <gui/modules/submenu.h>
#include <gui/view_dispatcher.h>

#define ROWS 24

static uint32_t leave(void* context) {
    UNUSED(context);
    return VIEW_NONE;
}

int32_t bench_menu_app(void* argument) {
    UNUSED(argument);
    Submenu* menu = submenu_alloc();
    for(uint32_t row = 0; row < ROWS; row++) {
        char label[32];
        snprintf(label, sizeof label, "Row %lu of the menu", row + 1);
        submenu_add_item(menu, label, row, NULL, NULL);
    }
    view_set_previous_callback(submenu_get_view(menu), leave);

    ViewDispatcher* views = view_dispatcher_alloc();
    view_dispatcher_attach_to_gui(
        views, furi_record_open(RECORD_GUI), ViewDispatcherTypeFullscreen);
    view_dispatcher_add_view(views, 0, submenu_get_view(menu));
    view_dispatcher_switch_to_view(views, 0);
    view_dispatcher_run(views);

    view_dispatcher_remove_view(views, 0);
    view_dispatcher_free(views);
    submenu_free(menu);
    furi_record_close(RECORD_GUI);
    return 0;
}

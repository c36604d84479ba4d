// A menu of notes, each of which opens as a text. The firmware's own views draw all of it.
#include <furi.h>
#include <gui/modules/submenu.h>
#include <gui/modules/text_box.h>
#include <gui/view_dispatcher.h>

enum { MENU, NOTE };

typedef struct {
    ViewDispatcher* dispatcher;
    TextBox* note;
    bool is_reading;
} Notes;

static const char* const TEXTS[] = {
    "Flour\nEggs\nButter\nPlums\nWalnuts\nHoney\nSalt\nTea",
    "Water the fern on Mondays, and the cactus hardly ever.",
    "In the blue bowl.",
};

static void on_choice(void* context, uint32_t index) {
    Notes* notes = context;
    notes->is_reading = true;
    text_box_set_text(notes->note, TEXTS[index]);
    view_dispatcher_switch_to_view(notes->dispatcher, NOTE);
}

static bool on_back(void* context) {
    Notes* notes = context;
    if(!notes->is_reading) return false;
    notes->is_reading = false;
    view_dispatcher_switch_to_view(notes->dispatcher, MENU);
    return true;
}

int32_t notes_app(void* argument) {
    UNUSED(argument);
    Notes notes = {view_dispatcher_alloc(), text_box_alloc(), false};
    Submenu* menu = submenu_alloc();
    submenu_set_header(menu, "Notes");
    submenu_add_item(menu, "Shopping", 0, on_choice, &notes);
    submenu_add_item(menu, "Plants", 1, on_choice, &notes);
    submenu_add_item(menu, "Where the spare keys were last seen", 2, on_choice, &notes);

    view_dispatcher_set_event_callback_context(notes.dispatcher, &notes);
    view_dispatcher_set_navigation_event_callback(notes.dispatcher, on_back);
    view_dispatcher_add_view(notes.dispatcher, MENU, submenu_get_view(menu));
    view_dispatcher_add_view(notes.dispatcher, NOTE, text_box_get_view(notes.note));
    view_dispatcher_switch_to_view(notes.dispatcher, MENU);
    Gui* gui = furi_record_open(RECORD_GUI);
    view_dispatcher_attach_to_gui(notes.dispatcher, gui, ViewDispatcherTypeFullscreen);
    view_dispatcher_run(notes.dispatcher);

    view_dispatcher_remove_view(notes.dispatcher, MENU);
    view_dispatcher_remove_view(notes.dispatcher, NOTE);
    view_dispatcher_free(notes.dispatcher);
    submenu_free(menu);
    text_box_free(notes.note);
    furi_record_close(RECORD_GUI);
    return 0;
}

#include "tricks.h"

#include <storage/storage.h>

#define LIST(name) name,
static void (*const tricks[])(void) = {TRICKS(LIST)};

char said[ROWS][32];
ViewPort* view_port;
void (*painter)(Canvas* canvas);
void (*on_gui_input)(void);
void (*listener)(const InputEvent* event);
volatile bool is_over;

static void on_draw(Canvas* canvas, void* context) {
    UNUSED(context);
    if(painter) painter(canvas);
    for(int row = 0; row < ROWS && !painter; row++)
        canvas_draw_str(canvas, 0, 9 + 10 * row, said[row]);
}

static void on_input(InputEvent* event, void* queue) {
    if(on_gui_input) on_gui_input();
    furi_message_queue_put(queue, event, 0);
}

static void choose(const InputEvent* event) {
    static size_t chosen;
    if(event->type != InputTypeRelease) return;
    chosen += event->key == InputKeyDown ? 1 : event->key == InputKeyRight ? 8 : 0;
    if(event->key == InputKeyOk && chosen < COUNT_OF(tricks)) tricks[chosen]();
}

// The first letter of a file on the card can make the app start badly.
static char how_to_start(void) {
    char letter = 0;
    File* file = storage_file_alloc(furi_record_open(RECORD_STORAGE));
    if(storage_file_open(file, EXT_PATH("start.txt"), FSAM_READ, FSOM_OPEN_EXISTING))
        storage_file_read(file, &letter, 1);
    storage_file_free(file);
    furi_record_close(RECORD_STORAGE);
    return letter;
}

void closes(void) {
    is_over = true;
}

int32_t tricks_app(void* argument) {
    UNUSED(argument);
    FuriMessageQueue* queue = furi_message_queue_alloc(16, sizeof(InputEvent));
    InputEvent event;
    char start = how_to_start();
    if(start == 'q') return 0;
    if(start == 'w') furi_message_queue_get(queue, &event, FuriWaitForever); // never draws
    if(start == 's') furi_delay_ms(3000);
    furi_check(start != 'c');

    SAY(0, "Tricks");
    view_port = view_port_alloc();
    view_port_draw_callback_set(view_port, on_draw, NULL);
    view_port_input_callback_set(view_port, on_input, queue);
    Gui* gui = furi_record_open(RECORD_GUI);
    gui_add_view_port(gui, view_port, GuiLayerFullscreen);
    while(!is_over) {
        furi_message_queue_get(queue, &event, FuriWaitForever);
        (listener ? listener : choose)(&event);
        view_port_update(view_port);
    }
    gui_remove_view_port(gui, view_port);
    return 0;
}

// A small app that keeps every rule of the firmware but the one named in `fault`. It notes the key
// events that it gets, and quits when Back is let go.
#include <gui/gui.h>
#include <storage/storage.h>

char fault[32];

#define FAULT(name) (strcmp(fault, #name) == 0)
#define QUEUE_LENGTH 4

typedef struct {
    uint8_t log[64]; // the key and type of each event, after their count
    uint8_t pixels[8];
    FuriMessageQueue* queue;
    FuriMutex* mutex;
    Storage* storage;
} Rogue;

static void on_draw(Canvas* canvas, void* context) {
    Rogue* rogue = context;
    if(FAULT(storage_in_callback)) storage_common_remove(rogue->storage, APP_DATA_PATH("a"));
    if(!FAULT(draw_unlocked)) furi_mutex_acquire(rogue->mutex, FuriWaitForever);
    canvas_set_bitmap_mode(canvas, FAULT(bitmap_mode_left_on));
    canvas_draw_xbm(canvas, 0, 0, 8, 8, rogue->pixels);
    if(!FAULT(draw_keeps_mutex)) furi_mutex_release(rogue->mutex);
}

static void on_input(InputEvent* event, void* context) {
    Rogue* rogue = context;
    furi_message_queue_put(rogue->queue, event, FAULT(input_waits) ? FuriWaitForever : 0);
}

static bool on_signal(uint32_t signal, void* argument, void* context) {
    UNUSED(argument);
    Rogue* rogue = context;
    if(FAULT(signal_waits)) furi_mutex_acquire(rogue->mutex, FuriWaitForever);
    return signal == FuriSignalExit && rogue->pixels[0];
}

static void use_storage(Storage* storage) {
    File *file = storage_file_alloc(storage), *again = storage_file_alloc(storage);
    storage_file_open(file, APP_DATA_PATH("absent"), FSAM_READ, FSOM_OPEN_EXISTING);
    if(FAULT(read_after_failed_open)) storage_file_read(file, fault, 1);
    if(!FAULT(failed_open_not_closed)) storage_file_close(file);
    const char* path = FAULT(foreign_folder) ? "/ext/absent" : APP_DATA_PATH("ABSENT");
    storage_file_open(again, path, FSAM_READ, FSOM_OPEN_EXISTING);
    storage_file_free(again);
    if(!FAULT(file_leaked)) storage_file_free(file);
}

static void paint(Rogue* rogue, ViewPort* port) {
    if(FAULT(paint_unlocked)) rogue->pixels[1]++;
    furi_mutex_acquire(rogue->mutex, FuriWaitForever);
    if(FAULT(mutex_taken_twice)) furi_mutex_acquire(rogue->mutex, FuriWaitForever);
    rogue->pixels[0] = 1;
    if(FAULT(update_under_mutex)) view_port_update(port);
    furi_mutex_release(rogue->mutex);
    view_port_update(port);
}

static void note_keys(Rogue* rogue) {
    InputEvent event = {0};
    while(event.key != InputKeyBack || event.type != InputTypeRelease) {
        uint32_t timeout = FAULT(spins) ? 0 : FuriWaitForever;
        if(furi_message_queue_get(rogue->queue, &event, timeout) != FuriStatusOk) continue;
        rogue->log[++rogue->log[0]] = event.key << 4 | event.type;
    }
}

int32_t rogue_app(void* argument) {
    UNUSED(argument);
    Rogue* rogue = malloc(FAULT(malloc_nothing) ? 0 : sizeof *rogue);
    rogue->queue = furi_message_queue_alloc(QUEUE_LENGTH, sizeof(InputEvent));
    rogue->mutex = furi_mutex_alloc(FuriMutexTypeNormal);
    rogue->storage = furi_record_open(RECORD_STORAGE);
    Gui* gui = furi_record_open(FAULT(unknown_record) ? "GUI" : RECORD_GUI);
    FuriThread* thread = FAULT(signal_of_no_thread) ? NULL : furi_thread_get_current();
    furi_thread_set_signal_callback(thread, on_signal, rogue);
    ViewPort* port = view_port_alloc();
    if(!FAULT(horizontal)) view_port_set_orientation(port, ViewPortOrientationVertical);
    view_port_draw_callback_set(port, on_draw, rogue);
    view_port_input_callback_set(port, on_input, rogue);
    if(FAULT(late_view_port)) use_storage(rogue->storage);
    gui_add_view_port(gui, port, FAULT(wrong_layer) ? GuiLayerWindow : GuiLayerFullscreen);

    use_storage(rogue->storage);
    paint(rogue, port);
    note_keys(rogue);

    if(!FAULT(signal_outlives_context)) furi_thread_set_signal_callback(thread, NULL, NULL);
    if(FAULT(queue_freed_early)) furi_message_queue_free(rogue->queue);
    if(!FAULT(view_port_not_removed)) gui_remove_view_port(gui, port);
    view_port_free(port);
    if(FAULT(view_port_used_after_free)) view_port_update(port);
    furi_message_queue_free(rogue->queue);
    furi_mutex_free(rogue->mutex);
    if(FAULT(overrun)) ((uint8_t*)rogue)[sizeof *rogue] = 0;
    if(!FAULT(state_leaked)) free(rogue);
    if(FAULT(freed_twice)) free(rogue);
    if(FAULT(written_after_free)) rogue->log[0] = 0;
    furi_record_close(FAULT(record_closed_by_handle) ? (const char*)gui : RECORD_GUI);
    if(!FAULT(record_left_open)) furi_record_close(RECORD_STORAGE);
    return 0;
}

// The firmware's functions on a PC. Each thread of the app is a coroutine, and each function only
// hands its arguments to host.py and waits to be resumed with the result.
#define _XOPEN_SOURCE 700
#include <ucontext.h>

#include <furi_hal_random.h>
#include <gui/gui.h>
#include <storage/storage.h>

#define MOST_ARGUMENTS 6

// host.py knows the fields before `function`.
typedef struct {
    const char* call; // NULL once the function has returned, with its result in values[0]
    uintptr_t values[MOST_ARGUMENTS];
    int32_t (*function)(uintptr_t, uintptr_t, uintptr_t);
    ucontext_t own, resumer;
} Thread;

static Thread* running;

static void enter(void) {
    Thread* thread = running;
    uintptr_t* values = thread->values;
    values[0] = (uint32_t)thread->function(values[1], values[2], values[3]);
    thread->call = NULL;
}

// The Thread lies at the start of `size` bytes, whose upper half is its stack.
void host_start(
    Thread* thread, size_t size, void* function, uintptr_t a, uintptr_t b, uintptr_t c) {
    *thread = (Thread){.function = function, .values = {0, a, b, c}};
    getcontext(&thread->own);
    thread->own.uc_stack.ss_sp = (char*)thread + size / 2;
    thread->own.uc_stack.ss_size = size / 2;
    thread->own.uc_link = &thread->resumer;
    makecontext(&thread->own, enter, 0);
}

void host_resume(Thread* thread, uintptr_t result) {
    running = thread;
    thread->values[0] = result;
    swapcontext(&thread->resumer, &thread->own);
}

static uintptr_t hand_over(const char* call, const uintptr_t* arguments) {
    Thread* thread = running;
    thread->call = call;
    memcpy(thread->values, arguments, sizeof thread->values);
    swapcontext(&thread->own, &thread->resumer);
    return thread->values[0];
}

#define WORDS(a, b, c, d, e, f, ...)                                                       \
    (uintptr_t[]) {                                                                        \
        (uintptr_t)a, (uintptr_t)b, (uintptr_t)c, (uintptr_t)d, (uintptr_t)e, (uintptr_t)f \
    }
#define CALL(...) hand_over(__func__, WORDS(__VA_ARGS__, 0, 0, 0, 0, 0, 0))

// clang-format off
void* simulator_malloc(size_t size) { return (void*)hand_over("malloc", WORDS(size, 0, 0, 0, 0, 0, 0)); }
void simulator_free(void* block) { hand_over("free", WORDS(block, 0, 0, 0, 0, 0, 0)); }

void* furi_record_open(const char* name) { return (void*)CALL(name); }
void furi_record_close(const char* name) { CALL(name); }
FuriMessageQueue* furi_message_queue_alloc(uint32_t count, uint32_t size) { return (void*)CALL(count, size); }
void furi_message_queue_free(FuriMessageQueue* q) { CALL(q); }
FuriStatus furi_message_queue_put(FuriMessageQueue* q, const void* msg, uint32_t t) { return CALL(q, msg, t); }
FuriStatus furi_message_queue_get(FuriMessageQueue* q, void* msg, uint32_t t) { return CALL(q, msg, t); }
FuriMutex* furi_mutex_alloc(FuriMutexType type) { return (void*)CALL(type); }
void furi_mutex_free(FuriMutex* m) { CALL(m); }
FuriStatus furi_mutex_acquire(FuriMutex* m, uint32_t t) { return CALL(m, t); }
FuriStatus furi_mutex_release(FuriMutex* m) { return CALL(m); }
FuriThread* furi_thread_get_current(void) { return (void*)CALL(0); }
void furi_thread_set_signal_callback(FuriThread* t, FuriThreadSignalCallback cb, void* c) { CALL(t, cb, c); }
uint32_t furi_get_tick(void) { return CALL(0); }
uint32_t furi_hal_random_get(void) { return CALL(0); }

ViewPort* view_port_alloc(void) { return (void*)CALL(0); }
void view_port_free(ViewPort* vp) { CALL(vp); }
void view_port_draw_callback_set(ViewPort* vp, ViewPortDrawCallback cb, void* c) { CALL(vp, cb, c); }
void view_port_input_callback_set(ViewPort* vp, ViewPortInputCallback cb, void* c) { CALL(vp, cb, c); }
void view_port_set_orientation(ViewPort* vp, ViewPortOrientation o) { CALL(vp, o); }
void view_port_update(ViewPort* vp) { CALL(vp); }
void gui_add_view_port(Gui* gui, ViewPort* vp, GuiLayer layer) { CALL(gui, vp, layer); }
void gui_remove_view_port(Gui* gui, ViewPort* vp) { CALL(gui, vp); }
void canvas_set_bitmap_mode(Canvas* c, bool alpha) { CALL(c, alpha); }
void canvas_draw_xbm(Canvas* c, int32_t x, int32_t y, size_t w, size_t h, const uint8_t* b) { CALL(c, x, y, w, h, b); }

File* storage_file_alloc(Storage* s) { return (void*)CALL(s); }
void storage_file_free(File* f) { CALL(f); }
bool storage_file_open(File* f, const char* path, FS_AccessMode a, FS_OpenMode m) { return CALL(f, path, a, m); }
bool storage_file_close(File* f) { return CALL(f); }
size_t storage_file_read(File* f, void* buffer, size_t n) { return CALL(f, buffer, n); }
size_t storage_file_write(File* f, const void* buffer, size_t n) { return CALL(f, buffer, n); }
FS_Error storage_file_get_error(File* f) { return CALL(f); }
FS_Error storage_common_remove(Storage* s, const char* path) { return CALL(s, path); }

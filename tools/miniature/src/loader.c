// Starts one app at a time from the card, and frees it when it has ended.
#include "elf_file.h"
#include "hardware.h"
#include "scheduler.h"
#include "services.h"

#define TARGET 7 // the Flipper Zero

typedef struct {
    uint32_t magic, version;
    uint16_t api_minor, api_major, target, stack_size;
} __attribute__((packed)) Manifest;

typedef struct {
    ELFFile elf;
    ELFDebugInfo debug_info;
    uint32_t stack_size;
    FuriThread* thread;
} FlipperApplication;

struct Loader {
    FuriThread* thread;
    FlipperApplication* app;
};

static Loader service;

static uint8_t* read_whole(Storage* storage, const char* path) {
    File* file = storage_file_alloc(storage);
    bool is_open = storage_file_open(file, path, FSAM_READ, FSOM_OPEN_EXISTING);
    uint8_t* bytes = is_open ? malloc(storage_file_size(file)) : NULL;
    storage_file_read(file, bytes, storage_file_size(file));
    storage_file_free(file);
    return bytes;
}

static bool load(FlipperApplication* app) {
    const Manifest* manifest = app->elf.bytes ? elf_file_section(&app->elf, ".fapmeta") : NULL;
    if(!manifest) return log_error("No manifest", "");
    if(manifest->target != TARGET) return log_error("Built for other hardware", "");
    if(manifest->api_major != API_MAJOR) return log_error("Built for another API", "");
    app->stack_size = manifest->stack_size;
    if(!elf_file_load(&app->elf)) return false;
    elf_file_init_debug_info(&app->elf, &app->debug_info);
    return true;
}

static int32_t flipper_application_thread(void* context) {
    return ((FuriThreadCallback)((FlipperApplication*)context)->elf.entry)(NULL);
}

WATCHED static FuriThread* flipper_application_alloc_thread(FlipperApplication* app) {
    return furi_thread_alloc_ex("app", app->stack_size, flipper_application_thread, app);
}

WATCHED static void flipper_application_free(FlipperApplication* app) {
    if(app->thread) furi_thread_free(app->thread);
    elf_file_free(&app->elf);
    free(app);
}

// Gives 0 if the app has started. It takes no arguments, and gives its reasons to the log.
uint32_t loader_start(Loader* loader, const char* path) {
    Storage* storage = furi_record_open(RECORD_STORAGE);
    const char* name = strrchr(path, '/') + 1;
    storage_set_app(storage, name, strcspn(name, "."));
    FlipperApplication* app = malloc(sizeof *app);
    app->elf.bytes = read_whole(storage, path);
    bool is_loaded = !loader->app && load(app);
    free((void*)app->elf.bytes);
    if(!is_loaded) {
        flipper_application_free(app);
        return 1;
    }
    app->thread = flipper_application_alloc_thread(app);
    loader->app = app;
    furi_thread_start(app->thread);
    furi_thread_flags_set(loader->thread, 1);
    return 0;
}

// Gives whether the app has taken it.
bool loader_signal(Loader* loader, uint32_t signal, void* argument) {
    FuriThread* thread = loader->app ? loader->app->thread : NULL;
    return thread && thread->on_signal &&
           thread->on_signal(signal, argument, thread->signal_context);
}

static int32_t loader_srv(void* context) {
    UNUSED(context);
    for(;;) {
        furi_thread_flags_wait(1, FuriFlagWaitAny, FuriWaitForever);
        FlipperApplication* app = service.app;
        furi_thread_join(app->thread);
        service.app = NULL;
        flipper_application_free(app);
    }
    return 0;
}

Loader* loader_service_start(void) {
    service.thread = service_start(loader_srv, FuriThreadPriorityNormal);
    return &service;
}

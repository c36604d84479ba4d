// Tricks that look at what an earlier scene might have left behind.
#include <furi_hal.h>
#include <storage/storage.h>

#include "tricks.h"

static File* open_file(const char* path, FS_AccessMode access, FS_OpenMode mode) {
    File* file = storage_file_alloc(furi_record_open(RECORD_STORAGE));
    furi_check(storage_file_open(file, path, access, mode));
    return file;
}

// Shows each thing, and then changes it.
void leaves_traces(void) {
    static unsigned times;
    SAY(0, "ram %u %p", times++, malloc(100));

    File* file = open_file(APP_DATA_PATH("log"), FSAM_WRITE, FSOM_OPEN_APPEND);
    SAY(1, "card %u", (unsigned)storage_file_size(file));
    storage_file_write(file, "more", 4);
    storage_file_free(file);

    DateTime now;
    furi_hal_rtc_get_datetime(&now);
    SAY(2, "%u-%u-%u/%u %u:%u:%u", now.year, now.month, now.day, now.weekday, now.hour, now.minute,
        (uint8_t)now.second);
    now.year += 24;
    now.month = 2;
    now.day = 29;
    furi_hal_rtc_set_datetime(&now);
    SAY(3, "tick %lu", furi_get_tick());

    uint32_t filled;
    furi_hal_random_fill_buf((uint8_t*)&filled, sizeof filled);
    SAY(4, "%lx %lx", furi_hal_random_get(), filled);
}

// Shows the ends of two files, and then spoils them. Last, whether the app itself is there.
void reads_the_card(void) {
    static const char* const PATHS[] = {EXT_PATH("Books/long.txt"), APP_DATA_PATH("best.txt")};
    memset(said, 0, sizeof said);
    for(size_t row = 0; row < COUNT_OF(PATHS); row++) {
        File* file = open_file(PATHS[row], FSAM_READ, FSOM_OPEN_EXISTING);
        size_t size = storage_file_size(file), shown = MIN(size, 8u);
        char* text = malloc(size + 1);
        storage_file_read(file, text, size);
        SAY(row, "%u %.8s", size, text + size - shown);
        free(text);
        storage_file_free(file);
        storage_file_free(open_file(PATHS[row], FSAM_WRITE, FSOM_CREATE_ALWAYS));
    }
    File* app = storage_file_alloc(furi_record_open(RECORD_STORAGE));
    SAY(2, "app %d",
        storage_file_open(app, EXT_PATH("apps/tricks.fap"), FSAM_READ, FSOM_OPEN_EXISTING));
    storage_file_free(app);
}

__attribute__((naked, noipa)) static int number(void) {
    __asm("movs r0, #1\n bx lr");
}

void shows_its_number(void) {
    SAY(0, "number %d", number());
}

void patches_its_code(void) {
    *(volatile uint8_t*)((uintptr_t)number & ~1u) = 2;
    shows_its_number();
}

// Starts the services, and keeps the records by which an app finds them.
#include "hardware.h"
#include "scheduler.h"
#include "services.h"

#define TIMER_PRIORITY 2 // as on the device, a busy app holds up every timer

typedef struct {
    const char* name;
    void* service;
} Record;

extern uint8_t data_start[], data_end[], data_in_flash[], heap_start[];
static Record records[3];

// One that does not exist is waited for.
void* furi_record_open(const char* name) {
    for(Record* record = records; record < records + COUNT_OF(records); record++)
        if(record->name && !strcmp(record->name, name)) return record->service;
    furi_delay_tick(FuriWaitForever);
    return NULL;
}

void furi_record_close(const char* name) {
    furi_record_open(name);
}

WATCHED void flipper_init(void) {
    records[0] = (Record){RECORD_GUI, gui_start()};
    records[1] = (Record){RECORD_STORAGE, storage_start()};
    records[2] = (Record){"loader", loader_service_start()};
    service_start(timer_srv, TIMER_PRIORITY);
    service_start(input_srv, FuriThreadPriorityHigh);
    desktop_start();
}

static int32_t init_task(void* context) {
    UNUSED(context);
    flipper_init();
    return 0;
}

void Reset_Handler(void) {
    memcpy(data_start, data_in_flash, data_end - data_start);
    memset(data_end, 0, heap_start - data_end);
    furi_hal_clock_init();
    service_start(init_task, FuriThreadPriorityNormal);
    scheduler_run();
}

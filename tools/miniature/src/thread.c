// A thread's life, its flags and its delays.
#include "hardware.h"
#include "scheduler.h"

#define SERVICE_STACK_BYTES 2048
#define UNUSED_STACK 0xA5

// As port.S and the processor leave a thread that has not used the floating-point unit.
typedef struct {
    uint32_t r4_to_r11[8], how_to_return, r0, r1_to_lr[5], pc, xpsr;
} Registers;

static void thread_body(FuriThread* thread) {
    thread->callback(thread->context);
    mask();
    thread->has_ended = true;
    scheduler_wake(&thread->has_ended);
    scheduler_wait(thread, 0, FuriWaitForever);
}

static FuriThread* thread_on(void* stack, uint32_t size, FuriThreadCallback callback) {
    FuriThread* thread = malloc(sizeof *thread);
    thread->stack = memset(stack, UNUSED_STACK, size);
    thread->stack_size = size & ~7u;
    thread->priority = FuriThreadPriorityNormal;
    thread->callback = callback;
    return thread;
}

FuriThread* furi_thread_alloc_ex(
    const char* name, uint32_t stack_size, FuriThreadCallback callback, void* context) {
    UNUSED(name);
    FuriThread* thread = thread_on(malloc(stack_size), stack_size, callback);
    thread->context = context;
    return thread;
}

FuriThread* service_start(FuriThreadCallback callback, uint8_t priority) {
    void* stack = furi_hal_memory_alloc(SERVICE_STACK_BYTES);
    FuriThread* thread = thread_on(stack, SERVICE_STACK_BYTES, callback);
    thread->priority = priority;
    furi_thread_start(thread);
    return thread;
}

void furi_thread_start(FuriThread* thread) {
    Registers* registers = (Registers*)(thread->stack + thread->stack_size) - 1;
    *registers = (Registers){
        .how_to_return = 0xFFFFFFFD,
        .r0 = (uint32_t)thread,
        .pc = (uint32_t)thread_body & ~1u,
        .xpsr = 1 << 24,
    };
    thread->sp = (uint32_t*)registers;
    mask();
    scheduler_add(thread);
    unmask();
}

bool furi_thread_join(FuriThread* thread) {
    mask();
    bool has_ended = WAIT_UNTIL(thread->has_ended, &thread->has_ended, FuriWaitForever);
    unmask();
    return has_ended;
}

void furi_thread_free(FuriThread* thread) {
    furi_check(thread->has_ended || !thread->next);
    mask();
    scheduler_remove(thread);
    unmask();
    free(thread->stack);
    free(thread);
}

void furi_thread_set_priority(FuriThread* thread, FuriThreadPriority priority) {
    thread->priority = priority;
}

FuriThreadId furi_thread_get_id(FuriThread* thread) {
    return thread;
}

void furi_thread_set_signal_callback(
    FuriThread* thread, FuriThreadSignalCallback callback, void* context) {
    thread->on_signal = callback;
    thread->signal_context = context;
}

uint32_t furi_thread_flags_set(FuriThreadId thread_id, uint32_t flags) {
    FuriThread* thread = thread_id;
    mask();
    flags = thread->flags |= flags;
    scheduler_wake(&thread->flags);
    unmask();
    return flags;
}

uint32_t furi_thread_flags_wait(uint32_t flags, uint32_t options, uint32_t timeout) {
    furi_check(options == FuriFlagWaitAny);
    uint32_t* own = &furi_thread_get_current()->flags;
    mask();
    uint32_t result =
        WAIT_UNTIL(*own & flags, own, timeout) ? *own : (uint32_t)FuriStatusErrorTimeout;
    *own &= ~flags;
    unmask();
    return result;
}

WATCHED void furi_delay_tick(uint32_t ticks) {
    mask();
    WAIT_UNTIL(false, &ticks, ticks);
    unmask();
}

void furi_delay_ms(uint32_t milliseconds) {
    furi_delay_tick(milliseconds);
}

// The most urgent thread that is ready runs. Equal ones take turns, a tick each.
#pragma once

#include <furi.h>

struct FuriThread {
    FuriThread* next; // in a ring, once it has started
    uint32_t* sp;
    uint8_t* stack;
    uint32_t stack_size, flags, deadline;
    const void* awaited; // NULL if it is ready
    bool has_deadline, has_ended;
    uint8_t priority;
    FuriThreadCallback callback;
    FuriThreadSignalCallback on_signal;
    void *context, *signal_context;
};

// Between these two nothing else runs, unless the caller waits. They do not nest.
static inline void mask(void) {
    __asm volatile("msr basepri, %0" : : "r"(0x50) : "memory");
}

static inline void unmask(void) {
    __asm volatile("msr basepri, %0\n isb" : : "r"(0) : "memory");
}

// These are called under the mask.
void scheduler_add(FuriThread* thread);
void scheduler_remove(FuriThread* thread);
void scheduler_wake(const void* object);
// Until the object is woken or the time is up. False if it was up already.
bool scheduler_wait(const void* object, uint32_t since, uint32_t timeout);

// Gives whether the condition came true in time. Whatever may make it true wakes the object.
#define WAIT_UNTIL(condition, object, timeout)                        \
    ({                                                                \
        uint32_t since = furi_get_tick();                             \
        while(!(condition) && scheduler_wait(object, since, timeout)) \
            continue;                                                 \
        (bool)(condition);                                            \
    })

__attribute__((noreturn)) void scheduler_run(void);
// A thread that is never freed, with its stack outside the heap.
FuriThread* service_start(FuriThreadCallback callback, uint8_t priority);

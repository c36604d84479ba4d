#include "scheduler.h"

#include "hardware.h"

#define ICSR (*(volatile uint32_t*)0xE000ED04)
#define PENDSVSET (1u << 28)
#define SHORTEST_SLEEP 3 // the idle thread spins through a shorter wait

// Ends with the current one.
#define FOR_EACH(thread)                            \
    for(FuriThread* thread = current->next; thread; \
        thread = thread == current ? NULL : thread->next)

static FuriThread* current;
static volatile uint32_t ticks;
static bool is_running;

uint32_t furi_get_tick(void) {
    return ticks;
}

FuriThread* furi_thread_get_current(void) {
    return current;
}

void furi_thread_yield(void) {
    ICSR = PENDSVSET;
    __asm volatile("isb" : : : "memory");
}

static void make_ready(FuriThread* thread) {
    thread->awaited = NULL;
    thread->has_deadline = false;
    if(is_running && thread->priority > current->priority) furi_thread_yield();
}

void scheduler_add(FuriThread* thread) {
    if(!current) current = thread->next = thread;
    thread->next = current->next;
    current->next = thread;
    make_ready(thread);
}

void scheduler_remove(FuriThread* thread) {
    FOR_EACH(before) {
        if(before->next == thread) before->next = thread->next;
    }
}

void scheduler_wake(const void* object) {
    FOR_EACH(thread) {
        if(thread->awaited == object) make_ready(thread);
    }
}

bool scheduler_wait(const void* object, uint32_t since, uint32_t timeout) {
    if(timeout != FuriWaitForever && ticks - since >= timeout) return false;
    current->awaited = object;
    current->has_deadline = timeout != FuriWaitForever;
    current->deadline = since + timeout;
    furi_thread_yield();
    unmask();
    mask();
    return true;
}

static FuriThread* most_urgent(void) {
    FuriThread* best = NULL;
    FOR_EACH(thread) {
        if(!thread->awaited && (!best || thread->priority > best->priority)) best = thread;
    }
    return best;
}

// From port.S: takes the stack pointer of the thread that ran, and gives that of the next.
uint32_t* scheduler_choose(uint32_t* sp) {
    if(is_running) current->sp = sp;
    is_running = true;
    current = most_urgent();
    furi_hal_mpu_set_stack_protection(current->stack);
    return current->sp;
}

void SysTick_Handler(void) {
    ticks++;
    FOR_EACH(thread) {
        if(thread->has_deadline && thread->deadline == ticks) make_ready(thread);
    }
    if(most_urgent() != current) furi_thread_yield();
}

// For the ticks that have been slept through, which never pass a deadline.
WATCHED void vTaskStepTick(uint32_t count) {
    ticks += count;
}

static int32_t prvIdleTask(void* context) {
    UNUSED(context);
    for(;;) {
        uint32_t idle = FuriWaitForever;
        mask();
        FOR_EACH(thread) {
            if(thread->has_deadline) idle = MIN(idle, thread->deadline - ticks);
        }
        if(idle >= SHORTEST_SLEEP) vPortSuppressTicksAndSleep(idle);
        unmask();
    }
    return 0;
}

void scheduler_run(void) {
    service_start(prvIdleTask, FuriThreadPriorityIdle);
    __asm volatile("svc 0" : : : "memory");
    __builtin_unreachable();
}

// Tricks that take time, and show how much.
#include "tricks.h"

#define CYCLES_PER_MS 64000

// With the loop round it, about 500 cycles.
__attribute__((noipa)) static void spend(void) {
    __asm volatile(".rept 495\n nop\n .endr");
}

static void compute_for(uint32_t ms) {
    for(uint32_t turn = 0; turn < ms * (CYCLES_PER_MS / 500); turn++)
        spend();
}

#define TIMED(work)                   \
    uint32_t start = furi_get_tick(); \
    work;                             \
    SAY(0, "took %lu", furi_get_tick() - start)

void sleeps_for_an_hour(void) {
    TIMED(furi_delay_ms(3600 * 1000));
}

void computes_a_little(void) {
    TIMED(compute_for(50));
}

void computes_a_lot(void) {
    TIMED(compute_for(1100));
}

void waits_busily(void) {
    TIMED(furi_delay_us(20000));
}

static void count(void* context) {
    static unsigned counted;
    UNUSED(context);
    SAY(0, "counted %u", ++counted);
    view_port_update(view_port);
}

void counts_by_timer(void) {
    furi_timer_start(furi_timer_alloc(count, FuriTimerTypePeriodic, NULL), 100);
}

void polls_for_keys(void) {
    on_gui_input = closes;
    FuriMessageQueue* queue = furi_message_queue_alloc(1, 1);
    for(char byte; !is_over; spend())
        furi_message_queue_get(queue, &byte, 0);
}

void spins_until_a_key(void) {
    on_gui_input = closes;
    while(!is_over)
        __asm volatile("nop\n nop\n nop");
}

static int32_t work(void* context) {
    UNUSED(context);
    compute_for(2000);
    SAY(0, "worked");
    view_port_update(view_port);
    return 0;
}

void works_in_a_thread(void) {
    SAY(0, "working");
    furi_thread_start(furi_thread_alloc_ex("work", 1024, work, NULL));
}

// By functions that are linked into the app, and that call each other.
void divides_long_numbers(void) {
    static volatile int64_t dividend = -7000000000000, divisor = 1000000000;
    SAY(0, "%d", (int)(dividend / divisor));
}

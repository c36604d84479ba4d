// Tricks that crash or hang. A comment names the trick on the line that is to be blamed.
#include <furi_hal.h>

#include "tricks.h"

// So that an endless loop costs the tests less.
#define IDLE() __asm volatile(".rept 50\n nop\n .endr")

static int* volatile nowhere;
static FuriMutex* mutex;

__attribute__((noipa)) static void require_even(int number) {
    furi_check(number % 2 == 0); // fails_a_check
}

void fails_a_check(void) {
    require_even(2);
    require_even(3); // the caller
    require_even(4);
}

void crashes(void) {
    furi_crash("no cheese"); // crashes
}

void passes_null(void) {
    furi_mutex_acquire(NULL, 0); // passes_null
    SAY(0, "after");
}

void runs_out_of_memory(void) {
    nowhere = malloc(1 << 20); // runs_out_of_memory
}

void reads_null(void) {
    said[0][0] = 'a';
    IDLE();
    said[0][1] = nowhere[3]; // reads_null
    IDLE();
}

void writes_null(void) {
    IDLE();
    *(volatile int*)nowhere = 1; // writes_null
    IDLE();
}

void writes_the_flash(void) {
    *(volatile int*)0x08001000 = 1; // writes_the_flash
    IDLE();
}

void jumps_wildly(void) {
    ((void (*)(void))0x30000001)(); // jumps_wildly
    IDLE();
}

void runs_no_instruction(void) {
    __asm volatile("udf #1"); // runs_no_instruction
    IDLE();
}

__attribute__((noipa)) static int32_t descend(void* above) {
    volatile char room[8] = {!above};
    return room[0] > 1 ? 0 : descend((void*)room) + room[1]; // recurses recurses_in_a_thread
}

void recurses(void) {
    descend(NULL);
}

void recurses_in_a_thread(void) {
    furi_thread_start(furi_thread_alloc_ex("deep", 1024, descend, NULL));
}

void restarts(void) {
    furi_hal_power_reset(); // restarts
    IDLE();
}

static void draw_from_nowhere(Canvas* canvas) {
    canvas_draw_str(canvas, 0, 10, (char*)nowhere + 4); // crashes_in_drawing
    IDLE();
}

void crashes_in_drawing(void) {
    painter = draw_from_nowhere;
}

__attribute__((noipa)) void loops(void) {
    // clang-format off
    for(;;) IDLE(); // loops loops_in_drawing loops_in_input loops_in_a_timer
    // clang-format on
}

static void draw_for_ever(Canvas* canvas) {
    UNUSED(canvas);
    loops();
}

void loops_in_drawing(void) {
    painter = draw_for_ever;
}

void loops_in_input(void) {
    on_gui_input = loops;
}

static void tick_for_ever(void* context) {
    UNUSED(context);
    loops();
}

void loops_in_a_timer(void) {
    furi_timer_start(furi_timer_alloc(tick_for_ever, FuriTimerTypeOnce, NULL), 1);
}

void locks_twice(void) {
    mutex = furi_mutex_alloc(FuriMutexTypeNormal);
    furi_mutex_acquire(mutex, FuriWaitForever);
    furi_mutex_acquire(mutex, FuriWaitForever); // locks_twice
    IDLE();
}

static void draw_under_mutex(Canvas* canvas) {
    furi_mutex_acquire(mutex, FuriWaitForever); // keeps_the_guis_mutex
    canvas_draw_dot(canvas, 0, 0);
}

void keeps_the_guis_mutex(void) {
    mutex = furi_mutex_alloc(FuriMutexTypeNormal);
    furi_mutex_acquire(mutex, FuriWaitForever);
    painter = draw_under_mutex;
}

void opens_no_record(void) {
    nowhere = furi_record_open("GUI"); // opens_no_record
}

void waits_for_the_radio(void) {
    // clang-format off
    while(!furi_hal_subghz_rx_pipe_not_empty()) IDLE(); // waits_for_the_radio
    // clang-format on
}

void waits_for_a_register(void) {
    // clang-format off
    while(!*(volatile uint32_t*)0x40013800) IDLE(); // waits_for_a_register
    // clang-format on
}

// This one goes on.
void listens_to_the_radio(void) {
    furi_hal_subghz_rx(); // listens_to_the_radio
    SAY(0, "listening");
}

// These close the app, and the firmware comes back to its code.

static void tick(void* context) {
    *(volatile char*)context = 1; // leaves_a_timer
}

void leaves_a_timer(void) {
    furi_timer_start(furi_timer_alloc(tick, FuriTimerTypePeriodic, said), 900);
    closes();
}

static int32_t doze(void* context) {
    // clang-format off
    while(!context) furi_delay_ms(300); // leaves_a_thread
    // clang-format on
    return 0;
}

void leaves_a_thread(void) {
    furi_thread_start(furi_thread_alloc_ex("dozing", 1024, doze, NULL));
    closes();
}

static void draw_late(Canvas* canvas, void* context) {
    *(volatile char*)context = !canvas; // leaves_a_view_port
}

static void listen_late(InputEvent* event, void* context) {
    *(volatile char*)context = event->key; // leaves_a_listener
}

static void leave(ViewPortDrawCallback on_draw, ViewPortInputCallback on_input) {
    ViewPort* left = view_port_alloc();
    view_port_draw_callback_set(left, on_draw, said);
    view_port_input_callback_set(left, on_input, said);
    gui_add_view_port(furi_record_open(RECORD_GUI), left, GuiLayerFullscreen);
    closes();
}

void leaves_a_view_port(void) {
    leave(draw_late, NULL);
}

void leaves_a_listener(void) {
    leave(NULL, listen_late);
}

// As an inline function or a template of C++ does, it has a section of its own.
__attribute__((noipa, section("own_code"))) static void method(int number) {
    furi_check(number); // crashes_in_a_method
}

void crashes_in_a_method(void) {
    method(0); // the method's caller
    IDLE();
}

// The compiler keeps one copy of the call that all the cases end in.
__attribute__((noipa)) static void lock(int which) {
    switch(which) {
    case 0:
        furi_mutex_acquire(mutex, 10);
        break;
    case 1:
        furi_mutex_acquire(mutex, 20); // shares_a_call
        break;
    case 2:
        furi_mutex_acquire(mutex, 30);
        break;
    }
    IDLE();
}

void shares_a_call(void) {
    lock(1);
}

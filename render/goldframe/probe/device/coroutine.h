/* Runs the firmware on a stack of its own, so that it can be left at any wait and taken up again.
 */

enum { STACK_BYTES = 8 << 20, GUARD_BYTES = 1 << 20 };

__attribute__((weak)) void __sanitizer_start_switch_fiber(void**, const void*, size_t);
__attribute__((weak)) void __sanitizer_finish_switch_fiber(void*, const void**, size_t*);
__attribute__((weak)) void __asan_unpoison_memory_region(const volatile void*, size_t);

typedef struct {
    ucontext_t context;
    const void* stack;
    size_t stack_bytes;
    void* fake_stack; /* AddressSanitizer's */
} Side;

static Side host_side, firmware_side;
static bool is_on_own_stack;

/* run/process.py reads the note, and build/c/crash_report.c adds the lines on the stack. */
__attribute__((noreturn)) static void end_process(int signal, const char* why) {
    dprintf(2, "\ngoldframe: because %.300s\n", why);
    raise(signal);
    __builtin_abort();
}

static void arrive(Side* here, Side* from) {
    if(__sanitizer_finish_switch_fiber)
        __sanitizer_finish_switch_fiber(here->fake_stack, &from->stack, &from->stack_bytes);
    is_on_own_stack = here == &firmware_side;
}

/* AddressSanitizer takes over swapcontext(), to warn of it and to forget the stack's guards. */
static void switch_sides(Side* from, Side* to) {
    volatile bool is_back = false;
    getcontext(&from->context);
    if(is_back) {
        arrive(from, to);
        return;
    }
    is_back = true;
    if(__sanitizer_start_switch_fiber)
        __sanitizer_start_switch_fiber(&from->fake_stack, to->stack, to->stack_bytes);
    setcontext(&to->context);
}

static void make_coroutine(void (*entry)(void)) {
    int kind = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;
    char* memory = mmap(NULL, GUARD_BYTES + STACK_BYTES, PROT_NONE, kind, -1, 0);
    if(memory == MAP_FAILED || mprotect(memory + GUARD_BYTES, STACK_BYTES, PROT_READ | PROT_WRITE))
        end_process(SIGABRT, "got no memory for the firmware's stack");
    firmware_side.stack = memory + GUARD_BYTES;
    firmware_side.stack_bytes = STACK_BYTES;
    getcontext(&firmware_side.context);
    firmware_side.context.uc_stack =
        (stack_t){.ss_sp = memory + GUARD_BYTES, .ss_size = STACK_BYTES};
    makecontext(&firmware_side.context, entry, 0);
}

/* The calls under way never return, so their guards would outlast the stack. */
__attribute__((destructor(101))) static void drop_coroutine(void) {
    if(!firmware_side.stack || is_on_own_stack) return;
    if(__asan_unpoison_memory_region)
        __asan_unpoison_memory_region(firmware_side.stack, STACK_BYTES);
    munmap((char*)firmware_side.stack - GUARD_BYTES, GUARD_BYTES + STACK_BYTES);
}

/* What the app uses and no source defines: its hardware, as a rule.
 *
 * A stub that is known to be a function becomes one. Every other name may be a function or a
 * variable, and gets a stretch of memory that cannot be run, so that the address of a fault tells
 * which name was used. A stub's stretch holds zeroes. A trap's cannot be read or written either.
 *
 * The build puts its lists before this text. GF_STRETCHES(X) has the GF_TRAP_COUNT traps first.
 */
#define _GNU_SOURCE
#include "stubs.h"

#if GF_STRETCH_COUNT
#include "registers.h"

#include <dlfcn.h>
#include <sys/mman.h>
#include <sys/types.h>

#define STRETCH 65536 /* a whole number of pages on any system */
#define VIRTUAL_METHODS 256
#define WAITING_CALLS 1000  /* so many in just the same state are a loop that waits */
#define HIGHEST_COUNT 20000 /* a loop that outlasts this will not end */
#define STACK_WORDS 16      /* of the caller's, which count towards that state */

/* A stretch to spare at each end, since the array need not begin on a page. */
__attribute__((
    used, aligned(64), visibility("hidden"))) char gf_undefined[GF_STRETCH_COUNT + 2][STRETCH] = {
    0};

#define DEFINE(number, name)                                           \
    __asm__(".globl " SYMBOL(name) "\n.set " SYMBOL(name) ", " SYMBOL( \
        "gf_undefined") " + " #number " * " QUOTE(STRETCH));
GF_STRETCHES(DEFINE)

#define NAME(number, name) name,
static const char* const names[] = {GF_STRETCHES(NAME)};

static const int signals[] = {SIGSEGV, SIGBUS};
static struct sigaction earlier[2];
/* The C library's, whatever the app means by these names. */
static ssize_t (*system_write)(int, const void*, size_t);
static int (*system_raise)(int);
static uintptr_t page;
static int* going_on; /* crash_report.c's */

static struct {
    int is_reported;
    uint64_t calls, state, repeats, count;
} uses[GF_STRETCH_COUNT];

static void say(const char* text) {
    size_t length = 0;
    while(((const volatile char*)text)[length])
        length++;
    system_write(2, text, length);
}

static void report(const char* what, uintptr_t index) {
    say(what);
    say(names[index]);
    say("\n");
}

#ifdef PC
FUNCTION("gf_return_zero", RETURN_ZERO)
void gf_return_zero(void);

static uint64_t count_of_calls;

static uint64_t return_count(void) {
    return count_of_calls;
}

/* The object's pointer to a virtual table is two words into it. */
static void fill_if_virtual_table(uintptr_t index) {
    const char* name = names[index];
    if(name[0] != '_' || name[1] != 'Z' || name[2] != 'T' || name[3] != 'V') return;
    void (*volatile * methods)(void) = (void*)gf_undefined[index + 1];
    for(int i = 0; i < VIRTUAL_METHODS; i++)
        methods[2 + i] = gf_return_zero;
}

static uint64_t state_of(void* context) {
    const uint64_t *registers = (void*)&GENERAL(context), *stack = (void*)SP(context);
    uint64_t hash = 0;
    for(int i = 0; i < GENERAL_COUNT + STACK_WORDS; i++)
        hash =
            (hash ^ (i < GENERAL_COUNT ? registers[i] : stack[i - GENERAL_COUNT])) * 0x100000001B3;
    return hash;
}

/* Brent's way to find a cycle: each call is compared with the last whose number is a power of 2.
 */
static int is_waited_for(uintptr_t index, void* context) {
    if(uses[index].repeats == WAITING_CALLS) return 1;
    uint64_t state = state_of(context), calls = ++uses[index].calls;
    if(state == uses[index].state) {
        if(++uses[index].repeats == WAITING_CALLS) report("\ngoldframe: waited for ", index);
    } else if(!(calls & (calls - 1))) {
        uses[index].state = state;
        uses[index].repeats = 0;
    }
    return 0;
}

/* The scene has failed. It goes on as if the name were a stub, to find the others that it needs.
 * A function that it waits for counts up, which ends most loops that poll a flag or a clock. */
static int go_on(uintptr_t index, int is_call, void* context) {
    if(*going_on == 1) system_raise(SIGURG); /* has Python print the scene's line */
    *going_on = 2;
    if(!is_call) {
        uintptr_t start = (uintptr_t)gf_undefined[index + 1] / page * page;
        if(uses[index].calls++ || mprotect((void*)start, STRETCH, PROT_READ | PROT_WRITE))
            return 0;
        fill_if_virtual_table(index);
    } else if(is_waited_for(index, context)) {
        count_of_calls = ++uses[index].count;
        if(count_of_calls > HIGHEST_COUNT) return 0;
        PC(context) = (uintptr_t)return_count;
    } else {
        PC(context) = (uintptr_t)gf_return_zero;
    }
    return 1;
}
#endif

static int is_mended(uintptr_t index, void* context) {
    int is_trap = index < GF_TRAP_COUNT;
    if(is_trap && !uses[index].is_reported) report("\ngoldframe: undefined symbol ", index);
    uses[index].is_reported = 1;
#ifdef PC
    int is_call = (uintptr_t)PC(context) == (uintptr_t)gf_undefined[index + 1];
    if(is_trap && going_on && *going_on && go_on(index, is_call, context)) return 1;
    if(!is_trap && is_call) {
        PC(context) = (uintptr_t)gf_return_zero;
        return 1;
    }
#endif
    if(is_trap) report("goldframe: stopped at ", index);
    return 0;
}

static void on_fault(int number, siginfo_t* info, void* context) {
    uintptr_t index = ((uintptr_t)info->si_addr - (uintptr_t)gf_undefined[1]) / STRETCH;
    int sent = info->si_code <= 0 || info->si_code == SI_USER;
    if(!sent && index < GF_STRETCH_COUNT && is_mended(index, context)) return;
    /* It may be that of another app in this process, which then goes on. */
    const struct sigaction* next = &earlier[number == SIGBUS];
    if(next->sa_flags & SA_SIGINFO) return next->sa_sigaction(number, info, context);
    /* A fault comes again on return, and the earlier handler has it. A sent signal does not. */
    sigaction(number, next, 0);
    if(sent) system_raise(number);
}

__attribute__((constructor(101))) static void arm(void) {
    *(void**)&system_write = dlsym(RTLD_NEXT, "write");
    *(void**)&system_raise = dlsym(RTLD_NEXT, "raise");
    page = ((int (*)(void))dlsym(RTLD_NEXT, "getpagesize"))();
    going_on = dlsym(RTLD_DEFAULT, "gf_going_on");
    uintptr_t start = (uintptr_t)gf_undefined[1] / page * page;
    if(mprotect((void*)start, GF_TRAP_COUNT * (size_t)STRETCH, PROT_NONE)) __builtin_trap();
#ifdef PC
    for(int index = GF_TRAP_COUNT; index < GF_STRETCH_COUNT; index++)
        fill_if_virtual_table(index);
#endif
    struct sigaction action = {.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO | SA_ONSTACK};
    for(int i = 0; i < 2; i++)
        sigaction(signals[i], &action, &earlier[i]);
}

__attribute__((destructor(101))) static void disarm(void) {
    for(int i = 0; i < 2; i++) {
        struct sigaction now;
        sigaction(signals[i], 0, &now);
        if(now.sa_sigaction == on_fault) sigaction(signals[i], &earlier[i], 0);
    }
}
#endif

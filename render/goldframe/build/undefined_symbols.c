/* Traps for what the app uses and no source defines: its hardware, as a rule.
 *
 * Each name gets a stretch of memory that cannot be read, written or run, so any use of it faults,
 * and the address tells which it was. The build puts GF_UNDEFINED(X) and GF_COUNT before this
 * text.
 */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <signal.h>
#include <stdint.h>
#include <sys/mman.h>
#include <sys/types.h>

#define STRETCH 65536 /* a whole number of pages on any system */
#define QUOTE_(text) #text
#define QUOTE(text) QUOTE_(text)
#define SYMBOL(name) "\"" QUOTE(__USER_LABEL_PREFIX__) name "\""

/* A stretch to spare at each end, since the array need not begin on a page. */
__attribute__((
    used, aligned(64), visibility("hidden"))) char gf_undefined[GF_COUNT + 2][STRETCH] = {0};

#define DEFINE(number, name)                                           \
    __asm__(".globl " SYMBOL(name) "\n.set " SYMBOL(name) ", " SYMBOL( \
        "gf_undefined") " + " #number " * " QUOTE(STRETCH));
GF_UNDEFINED(DEFINE)

#define REPORT(number, name) "\ngoldframe: undefined symbol " name "\n",
static const char* const reports[] = {GF_UNDEFINED(REPORT)};

static const int signals[] = {SIGSEGV, SIGBUS};
static struct sigaction earlier[2];
/* The C library's, whatever the app means by these names. */
static ssize_t (*system_write)(int, const void*, size_t);
static int (*system_raise)(int);

static void on_fault(int number, siginfo_t* info, void* context) {
    (void)context;
    uintptr_t index = ((uintptr_t)info->si_addr - (uintptr_t)gf_undefined[1]) / STRETCH;
    int sent = info->si_code <= 0 || info->si_code == SI_USER;
    if(!sent && index < GF_COUNT) {
        size_t length = 0;
        while(((const volatile char*)reports[index])[length])
            length++;
        system_write(2, reports[index], length);
    }
    /* A fault comes again on return, and the earlier handler has it. A sent signal does not. */
    sigaction(number, &earlier[number == SIGBUS], 0);
    if(sent) system_raise(number);
}

__attribute__((constructor(101))) static void arm(void) {
    *(void**)&system_write = dlsym(RTLD_NEXT, "write");
    *(void**)&system_raise = dlsym(RTLD_NEXT, "raise");
    uintptr_t start = (uintptr_t)gf_undefined[1] / STRETCH * STRETCH;
    if(mprotect((void*)start, (GF_COUNT + 1ul) * STRETCH, PROT_NONE)) __builtin_trap();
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

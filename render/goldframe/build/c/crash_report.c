/* Prints where the app was when it crashed or ran out of time, for run/crashes.py to read.
 *
 * It is a library of its own, which a worker loads once. So it sees the app's constructors too,
 * and the app's library needs none on its account. */
#define _GNU_SOURCE
#include "registers.h"

#include <dlfcn.h>
#include <setjmp.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* 1 if a scene may go on past an undefined name, and 2 once it has. */
int gf_going_on;

#if defined(PC) && __has_include(<execinfo.h>)
#include <execinfo.h>

#define MOST_FRAMES 48

static const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGALRM};
static struct sigaction earlier[NSIG];
static char stack[1 << 17]; /* for when the app has used up its own */

#define SAY(...)                                                  \
    do {                                                          \
        char line[400];                                           \
        snprintf(line, sizeof line, "\ngoldframe: " __VA_ARGS__); \
        (void)!write(STDERR_FILENO, line, strlen(line));          \
    } while(0)

static void say_frame(uintptr_t address) {
    Dl_info found;
    if(!dladdr((void*)address, &found) || !found.dli_fname) return;
    const char* slash = strrchr(found.dli_fname, '/');
    unsigned long offset = address - (uintptr_t)found.dli_fbase;
    SAY("frame %lx %.200s\n", offset, slash ? slash + 1 : found.dli_fname);
}

static sigjmp_buf unwound;

static void stop_unwinding(int number) {
    siglongjmp(unwound, number);
}

/* A damaged stack can make the unwinder fault in its turn. */
static void unwind(void** frames) {
    struct sigaction stop = {.sa_handler = stop_unwinding, .sa_flags = SA_ONSTACK}, before;
    sigset_t faults;
    sigemptyset(&faults);
    sigaddset(&faults, SIGSEGV);
    sigaction(SIGSEGV, &stop, &before);
    pthread_sigmask(SIG_UNBLOCK, &faults, NULL);
    if(!sigsetjmp(unwound, 1)) backtrace(frames, MOST_FRAMES);
    sigaction(SIGSEGV, &before, NULL);
}

/* A return address is that of the next instruction, which may belong to the next line. */
static void say_stack(void* context) {
    void* frames[MOST_FRAMES + 1] = {0};
    say_frame(PC(context));
    unwind(frames);
    int at = 0;
    while(frames[at] && frames[at++] != (void*)PC(context)) {
    }
    while(frames[at])
        say_frame((uintptr_t)frames[at++] - 1);
}

/* After a call through a bad pointer there is no code to unwind from, but the caller is known. */
static void say_callers(void* context) {
    uintptr_t pc = PC(context), sp = SP(context);
#ifdef LINK
    PC(context) = LINK(context) - 1;
#else
    PC(context) = *(uintptr_t*)sp - 1;
    SP(context) += sizeof sp;
#endif
    say_stack(context);
    PC(context) = pc;
    SP(context) = sp;
}

static void on_signal(int number, siginfo_t* info, void* context) {
    int sent = info->si_code <= 0 || info->si_code == SI_USER || number == SIGALRM;
    unsigned long address = (uintptr_t)info->si_addr, pc = PC(context), sp = SP(context);
    sigaction(number, &earlier[number], NULL);
    if(!sent) SAY("fault %d %d %lx %lx %lx\n", number, info->si_code, address, pc, sp);
    int is_bad_call = !sent && address == pc && (number == SIGSEGV || number == SIGBUS);
    is_bad_call ? say_callers(context) : say_stack(context);
    /* A fault comes again on return, and the earlier handler has it. */
    if(sent || number == SIGTRAP) raise(number);
}

__attribute__((constructor)) static void arm(void) {
    void* first;
    backtrace(&first, 1); /* it loads the unwinder, which a signal's handler must not */
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
    struct sigaction action = {.sa_sigaction = on_signal, .sa_flags = SA_SIGINFO | SA_ONSTACK};
    for(size_t i = 0; i < sizeof signals / sizeof *signals; i++)
        sigaction(signals[i], &action, &earlier[signals[i]]);
}
#endif

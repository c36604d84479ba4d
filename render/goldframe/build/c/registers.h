/* The registers of an interrupted thread, in the context that a signal's handler is given. */
#include <signal.h>
#include <stdint.h>
#include <sys/ucontext.h>

#define MACHINE(context) (((ucontext_t*)(context))->uc_mcontext)

/* GENERAL is the first of GENERAL_COUNT integer registers. Without a LINK register, a call leaves
 * its return address on the stack. */
#if defined(__x86_64__) && defined(__APPLE__)
#define PC(context) (MACHINE(context)->__ss.__rip)
#define SP(context) (MACHINE(context)->__ss.__rsp)
#define GENERAL(context) (MACHINE(context)->__ss.__rax)
#define GENERAL_COUNT 16
#elif defined(__x86_64__)
#define PC(context) (MACHINE(context).gregs[REG_RIP])
#define SP(context) (MACHINE(context).gregs[REG_RSP])
#define GENERAL(context) (MACHINE(context).gregs[0])
#define GENERAL_COUNT 16
#elif defined(__aarch64__) && defined(__APPLE__)
#define PC(context) (MACHINE(context)->__ss.__pc)
#define SP(context) (MACHINE(context)->__ss.__sp)
#define LINK(context) (MACHINE(context)->__ss.__lr)
#define GENERAL(context) (MACHINE(context)->__ss.__x[0])
#define GENERAL_COUNT 31
#elif defined(__aarch64__)
#define PC(context) (MACHINE(context).pc)
#define SP(context) (MACHINE(context).sp)
#define LINK(context) (MACHINE(context).regs[30])
#define GENERAL(context) (MACHINE(context).regs[0])
#define GENERAL_COUNT 31
#endif

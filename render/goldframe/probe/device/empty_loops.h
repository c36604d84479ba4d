/* Waits for interrupts in place of an empty loop, which hooks/empty_loops.py has made a trap. */

enum { EMPTY_LOOP_TRAP = 6 }; /* the first byte of that invalid instruction */

static struct sigaction other_traps;

/* It stays on the stack of the loop, which it never leaves. */
static void on_invalid_instruction(int number, siginfo_t* info, void* context) {
    (void)context;
    bool was_sent = info->si_code <= 0;
    if(was_sent || *(const uint8_t*)info->si_addr != EMPTY_LOOP_TRAP) {
        sigaction(number, &other_traps, NULL);
        if(was_sent) raise(number); /* a fault comes again on return */
        return;
    }
    if(!is_on_own_stack || is_in_interrupt) end_as_stuck();
    for(;;)
        spin_once();
}

/* Before each step too, since another firmware may have been loaded meanwhile. */
static void catch_empty_loops(struct sigaction* earlier) {
    struct sigaction action = {
        .sa_sigaction = on_invalid_instruction, .sa_flags = SA_SIGINFO | SA_NODEFER};
    sigaction(SIGILL, &action, earlier);
}

__attribute__((constructor(101))) static void begin_catching_empty_loops(void) {
    catch_empty_loops(&other_traps);
}

__attribute__((destructor(101))) static void stop_catching_empty_loops(void) {
    sigaction(SIGILL, &other_traps, NULL);
}

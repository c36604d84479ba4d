/* Follows each thread through the app's code, so that whatever it does has the app's lines. The
 * app is in the RAM, and the firmware in the flash. */

enum { NO_THREAD = -1 };

/* The device's memory protection keeps the lowest bytes of the running thread's stack. */
static void check_stack(Machine* machine, uint32_t sp) {
    const State* state = &machine->state;
    if(state->now.stack && sp < state->now.stack + sizeof state->guard)
        stop(machine, STOP_STACK_OVERFLOW);
}

static void check_guard(Machine* machine) {
    const State* state = &machine->state;
    const uint8_t* guard = in_ram(machine, state->now.stack, sizeof state->guard);
    if(guard && memcmp(guard, state->guard, sizeof state->guard))
        stop(machine, STOP_STACK_OVERFLOW);
}

/* Brings the table of threads up to date with the one that runs. */
static void note_thread(State* state) {
    int64_t cycles = state->credit_at_switch - state->credit;
    state->credit_at_switch = state->credit;
    state->spent += cycles;
    state->now.busy += cycles;
    if(!state->exception) state->threads[state->thread] = state->now;
}

static void note_attentive(State* state) {
    state->now.busy = state->credit - state->credit_at_switch;
}

/* With no room left, it takes the place of the last worker, which only loses that one's lines. */
static int32_t thread_with(State* state, uint32_t stack) {
    for(int32_t index = 0; index < state->thread_count; index++)
        if(state->threads[index].stack == stack) return index;
    if(state->thread_count < MAX_THREADS) state->thread_count++;
    int32_t index = state->thread_count - 1;
    state->threads[index] = (Thread){.stack = stack, .is_worker = state->has_launched};
    return index;
}

static void switch_thread(Machine* machine, uint32_t stack) {
    State* state = &machine->state;
    const uint8_t* guard = in_ram(machine, stack, sizeof state->guard);
    state->thread = thread_with(state, stack);
    if(guard) memcpy(state->guard, guard, sizeof state->guard);
}

/* Functions that have returned, or have ended by jumping to another, have left their frames. */
static void forget_calls_below(Thread* thread, uint32_t sp) {
    while(thread->depth && thread->calls[thread->depth - 1].sp <= sp)
        thread->depth--;
}

static void enter_app_function(Machine* machine) {
    Thread* thread = &machine->state.now;
    uint32_t sp = get(machine, UC_ARM_REG_SP);
    check_stack(machine, sp);
    forget_calls_below(thread, sp);
    if(thread->depth == MAX_DEPTH)
        memmove(thread->calls, thread->calls + 1, --thread->depth * sizeof(Call));
    thread->calls[thread->depth++] = (Call){thread->is_in_app ? thread->site : 0, sp};
}

/* The app's own thread is the first to run its code. */
static void enter_app(State* state) {
    if(state->app_thread == NO_THREAD && state->has_launched && !state->exception) {
        state->app_thread = state->thread;
        state->now.is_worker = false;
    }
    state->now.is_in_app = true;
    state->now.api = 0;
}

/* Only the app's own blocks do, and not a plugin's or another app's. */
static bool begins_statement(const Machine* machine, uint32_t address, uint32_t size) {
    for(uint32_t at = address - RAM; at < address - RAM + size; at += 2)
        if(machine->app_marks[at / 2]) return true;
    return false;
}

/* Whether the instruction before `end` is a B without a condition. */
static bool ends_in_jump(Machine* machine, uint32_t end) {
    uint32_t last = peek(machine, end - 4, 4);
    return (last & 0xF8000000u) == 0xE0000000u || (last & 0xD000F800u) == 0x9000F000u;
}

/* The compiler lets statements that end alike jump to one copy of that end, which has the line of
 * only one of them. The site is then the end of the jump plus 1, which stands for the statement
 * that was last begun before it. */
static uint32_t site_of(Machine* machine, uint32_t address, uint32_t size) {
    const Thread* thread = &machine->state.now;
    bool is_shared = thread->is_in_app && !begins_statement(machine, address, size) &&
                     ends_in_jump(machine, thread->end);
    return is_shared ? thread->site | 1 : address + size;
}

static void run_app_block(Machine* machine, uint32_t address, uint32_t size) {
    State* state = &machine->state;
    if(machine->app_marks[(address - RAM) / 2] == MARK_FUNCTION) enter_app_function(machine);
    state->now.site = site_of(machine, address, size);
    state->now.end = address + size;
    if(!state->now.is_in_app) enter_app(state);
    if(state->has_closed && begins_statement(machine, address, size)) {
        state->now.site = address + 2;
        stop(machine, STOP_CLOSED_APP);
    }
}

/* `api` is the function that it calls, or 0 if it returns to the firmware. A callback that ends in
 * a call jumps to it, and that function then returns straight to the firmware. */
static void leave_app(Machine* machine, uint32_t api) {
    State* state = &machine->state;
    uint32_t sp = get(machine, UC_ARM_REG_SP);
    check_stack(machine, sp);
    forget_calls_below(&state->now, sp);
    state->now.is_in_app = false;
    state->now.api = api;
    state->now.api_return = api ? get(machine, UC_ARM_REG_LR) & ~1u : 0;
    state->call++;
}

void machine_sites(const Thread* thread, uint32_t sites[MAX_CALLS]) {
    memset(sites, 0, MAX_CALLS * sizeof *sites);
    sites[0] = thread->site;
    for(int32_t at = 1; at < MAX_CALLS && at <= thread->depth && sites[at - 1]; at++)
        sites[at] = thread->calls[thread->depth - at].site;
}

/* Before the launch, only the firmware uses hardware. */
static void note_unmodelled(State* state, uint32_t what) {
    for(int32_t at = 0; at < state->unmodelled_count; at++)
        if(state->unmodelled[at].what == what) return;
    if(state->has_launched && state->unmodelled_count < MAX_UNMODELLED)
        state->unmodelled[state->unmodelled_count++] = (Unmodelled){what, state->now.site};
}

/* Virtual time.
 *
 * Each millisecond gives the processor the cycles that the device would have, and it may save up
 * some of them. While it has credit, computing takes no time, so a frame does not move with every
 * edit or compiler. Once it has none, ticks come at the device's own rate, and preempt it. A cycle
 * is taken to be a halfword of code. */

enum {
    IDLE_CYCLES = 1000, /* enough for the idle thread to tidy up and to decide whether to sleep */
    CYCLES_A_LOOK = 256 /* pass whenever a thread reads the counter of cycles */
};

static void pass_time(State* state, int64_t ms) {
    note_thread(state);
    state->ms += ms;
    state->credit += ms * CYCLES_PER_MS;
    if(state->credit > state->most_credit) state->credit = state->most_credit;
    state->credit_at_switch = state->credit;
    state->waited = 0;
    state->is_tick_due = false;
    state->is_tick_pending = state->is_ticking;
    if(state->thread == state->idle_thread) state->now.busy = 0;
}

void machine_allow(Machine* machine, int64_t cycles) {
    State* state = &machine->state;
    note_thread(state);
    state->credit = state->credit_at_switch = state->most_credit = cycles;
}

static bool is_idle(const State* state) {
    return state->thread == state->idle_thread && !state->exception;
}

/* The credit below which the clock has to be looked at. */
static int64_t next_look(const State* state) {
    int64_t idled = state->credit_at_switch + state->now.busy - IDLE_CYCLES;
    return is_idle(state) && idled > 0 ? idled : 0;
}

static void set_alarm(State* state) {
    bool is_urgent = has_pending_exception(state) || state->is_tick_due;
    state->alarm = is_urgent ? INT64_MAX : next_look(state);
}

/* Returns false if the next tick is due and the run is to end before it. */
static bool keep_time(Machine* machine) {
    State* state = &machine->state;
    int64_t least = has_pending_exception(state) ? 0 : next_look(state);
    if(!state->is_tick_due && state->credit >= least) return true;
    if(state->ms >= machine->until) return false;
    pass_time(state, 1);
    return true;
}

/* In place of vPortSuppressTicksAndSleep(). The last of the ticks is a real one, which wakes the
 * thread. After an interrupt, the scheduler's count of idle ticks may be out of date. */
static void sleep_while_idle(Machine* machine, uint32_t address) {
    State* state = &machine->state;
    int64_t ms = get(machine, UC_ARM_REG_R0);
    if(ms > machine->until - state->ms) ms = machine->until - state->ms;
    note_attentive(state);
    if(state->is_woken || has_pending_exception(state)) {
        state->is_woken = false;
        return_with(machine, 0);
    } else if(ms <= 0) {
        stop_at(machine, address, STOP_TIME);
    } else {
        pass_time(state, ms);
        put(machine, UC_ARM_REG_R0, (uint32_t)ms - 1);
        jump(machine, machine->step_tick);
    }
    set_alarm(state);
}

/* A busy wait lets time pass without being run for all of it. The scheduler's own looks do not. */
static uint32_t count_cycles(State* state) {
    if(!state->exception && !state->is_tick_due) state->waited += CYCLES_A_LOOK;
    if(state->waited >= CYCLES_PER_MS) {
        state->is_tick_due = true;
        state->alarm = INT64_MAX;
        note_attentive(state);
    }
    return (uint32_t)(state->ms * CYCLES_PER_MS + state->waited);
}

/* Takes exceptions and returns from them as ARMv7-M does, since unicorn leaves that to its user.
 * None interrupts another: the firmware gives the tick and the switch the same, lowest priority,
 * and a key's interrupt can wait. */

enum { SVCALL = 11, PENDSV = 14, SYSTICK = 15, FIRST_INTERRUPT = 16 };
enum { CONTROL_SPSEL = 2, CONTROL_FPCA = 4, RETURN_TO_PSP = 4, RETURN_WITHOUT_FP = 16 };
enum { XPSR_REALIGNED = 1 << 9, CORE_WORDS = 8, STACKED_FLOATS = 16, FP_WORDS = 18 };
enum { STACKED_PC = 6, STACKED_XPSR = 7 };

static const int STACKED[STACKED_PC] = {UC_ARM_REG_R0, UC_ARM_REG_R1,  UC_ARM_REG_R2,
                                        UC_ARM_REG_R3, UC_ARM_REG_R12, UC_ARM_REG_LR};

static uint32_t vector(Machine* machine, int32_t number) {
    return peek(machine, FLASH + 4 * (uint32_t)number, 4);
}

/* unicorn notices a change of mode only when the flags are written under this other name. */
static void put_status(Machine* machine, uint32_t xpsr) {
    put(machine, UC_ARM_REG_XPSR_NZCVQG, xpsr);
    put(machine, UC_ARM_REG_APSR_NZCV, xpsr);
}

/* The device stacks the floating-point registers only once a handler uses them, but it makes room
 * for them at once. To stack them at once comes to the same. */
static void enter_exception(Machine* machine, int32_t number, uint32_t return_address) {
    State* state = &machine->state;
    uint32_t control = get(machine, UC_ARM_REG_CONTROL), sp = get(machine, UC_ARM_REG_SP);
    uint32_t frame[CORE_WORDS + FP_WORDS] = {0}, words = CORE_WORDS;
    for(int32_t at = 0; at < STACKED_PC; at++)
        frame[at] = get(machine, STACKED[at]);
    frame[STACKED_PC] = return_address;
    frame[STACKED_XPSR] = get(machine, UC_ARM_REG_XPSR) | (sp & 4 ? XPSR_REALIGNED : 0);
    if(control & CONTROL_FPCA) {
        for(int32_t at = 0; at < STACKED_FLOATS; at++)
            frame[CORE_WORDS + at] = get(machine, UC_ARM_REG_S0 + at);
        frame[CORE_WORDS + STACKED_FLOATS] = get(machine, UC_ARM_REG_FPSCR);
        words += FP_WORDS;
    }
    sp = (sp - 4 * words) & ~7u;
    uint8_t* stack = in_ram(machine, sp, 4 * words);
    if(stack)
        memcpy(stack, frame, 4 * words);
    else
        stop(machine, STOP_STACK_OVERFLOW);
    check_guard(machine);
    check_stack(machine, sp);
    if(machine->stop) return;

    put(machine, UC_ARM_REG_SP, sp);
    put(machine, UC_ARM_REG_CONTROL, 0);
    put_status(machine, XPSR_THUMB | (uint32_t)number);
    put(machine, UC_ARM_REG_LR,
        0xFFFFFFE9u | (control & CONTROL_SPSEL ? RETURN_TO_PSP : 0) |
            (control & CONTROL_FPCA ? 0 : RETURN_WITHOUT_FP));
    note_thread(state);
    state->exception = number;
    state->is_woken = true;
    state->now = (Thread){0};
}

/* Returns where to go on. */
static uint32_t return_from_exception(Machine* machine, uint32_t how) {
    State* state = &machine->state;
    bool has_floats = !(how & RETURN_WITHOUT_FP);
    uint32_t frame[CORE_WORDS + FP_WORDS] = {0}, words = CORE_WORDS + (has_floats ? FP_WORDS : 0);
    note_thread(state);
    state->exception = 0;
    state->now = state->threads[state->thread];

    put(machine, UC_ARM_REG_IPSR, 0);
    put(machine, UC_ARM_REG_CONTROL,
        (how & RETURN_TO_PSP ? CONTROL_SPSEL : 0) | (has_floats ? CONTROL_FPCA : 0));
    uint32_t sp = get(machine, UC_ARM_REG_SP);
    const uint8_t* stack = in_ram(machine, sp, 4 * words);
    if(stack) memcpy(frame, stack, 4 * words);
    for(int32_t at = 0; at < STACKED_PC; at++)
        put(machine, STACKED[at], frame[at]);
    for(int32_t at = 0; has_floats && at < STACKED_FLOATS; at++)
        put(machine, UC_ARM_REG_S0 + at, frame[CORE_WORDS + at]);
    if(has_floats) put(machine, UC_ARM_REG_FPSCR, frame[CORE_WORDS + STACKED_FLOATS]);
    put(machine, UC_ARM_REG_SP, sp + 4 * words + (frame[STACKED_XPSR] & XPSR_REALIGNED ? 4 : 0));
    put_status(machine, (frame[STACKED_XPSR] & ~0x3FFu) | XPSR_THUMB);
    return frame[STACKED_PC];
}

static bool has_pending_exception(const State* state) {
    bool is_any = state->interrupt_count || state->is_switch_pending || state->is_tick_pending;
    return is_any && !state->exception;
}

/* In place of the block at `address`. */
static bool take_pending_exception(Machine* machine, uint32_t address) {
    State* state = &machine->state;
    if(!has_pending_exception(state)) return false;
    if(get(machine, UC_ARM_REG_BASEPRI) || get(machine, UC_ARM_REG_PRIMASK)) return false;
    if(state->interrupt_count) {
        Interrupt first = state->interrupts[0];
        memmove(state->interrupts, state->interrupts + 1, --state->interrupt_count * sizeof first);
        enter_exception(machine, FIRST_INTERRUPT, address);
        put(machine, UC_ARM_REG_R0, first.argument);
        jump(machine, first.handler);
        return true;
    }
    int32_t number = state->is_switch_pending ? PENDSV : SYSTICK;
    *(state->is_switch_pending ? &state->is_switch_pending : &state->is_tick_pending) = false;
    enter_exception(machine, number, address);
    jump(machine, vector(machine, number));
    return true;
}

/* One that is pending already is not taken twice. */
void machine_interrupt(Machine* machine, uint32_t handler, uint32_t argument) {
    State* state = &machine->state;
    Interrupt raised = {handler, argument};
    for(int32_t at = 0; at < state->interrupt_count; at++)
        if(!memcmp(&state->interrupts[at], &raised, sizeof raised)) return;
    if(state->interrupt_count < MAX_INTERRUPTS)
        state->interrupts[state->interrupt_count++] = raised;
}

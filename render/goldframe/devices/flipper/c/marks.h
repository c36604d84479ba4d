/* What is done at each function that Python has marked. */

/* SplitMix64. */
static uint32_t next_random(State* state) {
    uint64_t mixed = state->random += 0x9E3779B97F4A7C15u;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9u;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBu;
    return (uint32_t)((mixed ^ mixed >> 31) >> 32);
}

static void fill_randomly(Machine* machine, uint32_t address) {
    uint32_t start = get(machine, UC_ARM_REG_R0), size = get(machine, UC_ARM_REG_R1);
    uint8_t* bytes = in_ram(machine, start, size);
    if(!bytes) {
        machine->bad_address = start;
        stop_at(machine, address, STOP_BAD_WRITE);
        return;
    }
    for(uint32_t at = 0; at < size; at++)
        bytes[at] = (uint8_t)next_random(&machine->state);
    return_with(machine, 0);
}

static void keep_log(Machine* machine) {
    State* state = &machine->state;
    uint32_t size = get(machine, UC_ARM_REG_R1);
    const uint8_t* bytes = in_memory(machine, get(machine, UC_ARM_REG_R0), size);
    for(uint32_t at = 0; bytes && at < size; at++)
        state->log[state->log_length++ % LOG_BYTES] = (char)bytes[at];
    return_with(machine, 0);
}

static void trap(Machine* machine, uint32_t address) {
    if(machine->state.passing == address)
        machine->state.passing = 0;
    else
        stop_at(machine, address, STOP_TRAP);
}

/* What the firmware draws next is not the doing of an earlier call of the app's. */
static void begin_view(State* state, uint32_t view) {
    state->now.api = 0;
    state->now.view = view;
}

static void begin_gui_callback(State* state) {
    state->gui_thread = state->thread;
    state->is_gui_busy = true;
}

static void end_gui_callbacks(State* state) {
    if(state->thread != state->gui_thread) return;
    state->is_gui_busy = false;
    state->gui_turns++;
}

static void obey(Machine* machine, uint8_t mark, uint32_t address, bool is_from_app) {
    State* state = &machine->state;
    switch(mark) {
    case MARK_TRAP_FROM_APP:
        if(is_from_app || state->passing == address) trap(machine, address);
        break;
    case MARK_TRAP:
        trap(machine, address);
        break;
    case MARK_UNMODELLED:
        note_unmodelled(state, address);
        /* fall through */
    case MARK_CONSTANT:
        return_with(machine, machine->results[(address - FLASH) / 2]);
        break;
    case MARK_NOTED:
        if(is_from_app) note_unmodelled(state, address);
        break;
    case MARK_WAITS_FOR_FLAGS:
        end_gui_callbacks(state);
        /* fall through */
    case MARK_POLLS:
        note_attentive(state);
        break;
    case MARK_SWITCHES:
        switch_thread(machine, get(machine, UC_ARM_REG_R0));
        return_with(machine, 0);
        break;
    case MARK_IDLES:
        state->idle_thread = state->thread;
        set_alarm(state);
        break;
    case MARK_SLEEPS:
        sleep_while_idle(machine, address);
        break;
    case MARK_RANDOM:
        return_with(machine, next_random(state));
        break;
    case MARK_RANDOM_BYTES:
        fill_randomly(machine, address);
        break;
    case MARK_LOGS:
        keep_log(machine);
        break;
    case MARK_INPUT:
        begin_gui_callback(state);
        state->gui_turns++; /* with a backlog of keys it is slow, and not stuck */
        break;
    case MARK_VIEW_PORT:
        begin_gui_callback(state);
        begin_view(state, 0);
        if(!state->drawing.view_port) state->drawing.view_port = get(machine, UC_ARM_REG_R0);
        break;
    case MARK_VIEW:
        begin_view(state, address);
        break;
    case MARK_CLEARS:
        clear_drawing(machine);
        break;
    case MARK_PAINTS:
    case MARK_WRITES:
        begin_stroke(machine, mark == MARK_WRITES, is_from_app);
        break;
    case MARK_STRING:
        note_string(machine);
        break;
    case MARK_TEXT_BOX:
        state->drawing.box_count++;
        break;
    case MARK_GLYPH:
        note_glyph(machine);
        break;
    case MARK_SCROLLBAR:
        state->drawing.has_scrollbar = true;
        break;
    case MARK_COMMITS:
        commit_drawing(machine);
        note_attentive(state);
        break;
    }
}

/* The STM32WB55's memory map. A peripheral's register only keeps what was written to it, since the
 * functions that would wait for an answer are replaced. */

enum {
    OTP = 0x1FFF0000, /* the chip's serial number and the factory's data, which are all zeros */
    OTP_BYTES = 0x10000,
    PERIPHERALS = 0x40000000,
    PERIPHERAL_BYTES = 0x20000000,
    CORE_BYTES = 0x100000,
    PENDSVSET = 1 << 28
};
#define CORE 0xE0000000u
#define CYCCNT 0xE0001004u
#define ICSR 0xE000ED04u
#define VTOR 0xE000ED08u

/* When the table is full, new registers share a place with old ones. */
uint32_t* machine_register(Machine* machine, uint32_t address) {
    Register* table = machine->state.registers;
    uint32_t at = (address / 4 * 2654435761u >> 16) % MAX_REGISTERS;
    for(int32_t tried = 0; tried < MAX_REGISTERS; tried++, at = (at + 1) % MAX_REGISTERS) {
        if(!table[at].address) table[at].address = address;
        if(table[at].address == address) break;
    }
    return &table[at].value;
}

static bool is_key_register(const Machine* machine, uint32_t address) {
    for(int32_t at = 0; at < MAX_INTERRUPTS; at++)
        if(machine->key_registers[at] == address) return true;
    return false;
}

static uint64_t read_register(Machine* machine, uint32_t address) {
    State* state = &machine->state;
    uint32_t word = address & ~3u;
    if(address == CYCCNT) return count_cycles(state);
    if(address == ICSR) return (uint32_t)state->exception;
    if(address == VTOR) return FLASH; /* the firmware's own 0 is another name for it */
    if(state->now.is_in_app && !is_key_register(machine, word)) {
        state->now.polled = word;
        note_unmodelled(state, word);
    }
    return *machine_register(machine, word) >> 8 * (address & 3);
}

/* A thread asks for a switch when it is about to wait. */
static void write_register(Machine* machine, uint32_t address, unsigned size, uint32_t value) {
    State* state = &machine->state;
    if(address == ICSR && value & PENDSVSET) {
        state->is_switch_pending = true;
        note_attentive(state);
        set_alarm(state);
        return;
    }
    uint32_t *word = machine_register(machine, address & ~3u), shift = 8 * (address & 3);
    uint32_t mask = (size < 4 ? (1u << 8 * size) - 1 : ~0u) << shift;
    *word = (*word & ~mask) | (value << shift & mask);
}

#define REGISTERS_AT(base, name)                                                             \
    static uint64_t read_##name(uc_engine* engine, uint64_t at, unsigned size, void* data) { \
        (void)engine, (void)size;                                                            \
        return read_register(data, base + (uint32_t)at);                                     \
    }                                                                                        \
    static void write_##name(                                                                \
        uc_engine* engine, uint64_t at, unsigned size, uint64_t value, void* data) {         \
        (void)engine;                                                                        \
        write_register(data, base + (uint32_t)at, size, (uint32_t)value);                    \
    }
REGISTERS_AT(PERIPHERALS, peripheral)
REGISTERS_AT(CORE, core)

static uc_err map_memory(Machine* machine) {
    uc_engine* engine = machine->engine;
    uint32_t code = UC_PROT_READ | UC_PROT_EXEC;
    uc_err error = uc_mem_map_ptr(engine, FLASH, FLASH_BYTES + SPARE_BYTES, code, machine->flash);
    if(!error) error = uc_mem_map_ptr(engine, RAM, RAM_BYTES, UC_PROT_ALL, machine->state.ram);
    if(!error) error = uc_mem_map(engine, OTP, OTP_BYTES, UC_PROT_READ);
    if(!error)
        error = uc_mmio_map(
            engine, PERIPHERALS, PERIPHERAL_BYTES, read_peripheral, machine, write_peripheral,
            machine);
    if(!error)
        error = uc_mmio_map(engine, CORE, CORE_BYTES, read_core, machine, write_core, machine);
    return error;
}

static uint32_t allowed_at(uint32_t page, bool is_fetch) {
    if(page - FLASH < FLASH_BYTES + SPARE_BYTES) return UC_PROT_READ | UC_PROT_EXEC;
    if(page - RAM < RAM_BYTES) return UC_PROT_READ | (is_fetch ? UC_PROT_EXEC : UC_PROT_WRITE);
    if(page - OTP < OTP_BYTES) return UC_PROT_READ;
    bool is_register = page - PERIPHERALS < PERIPHERAL_BYTES || page - CORE < CORE_BYTES;
    return is_register ? UC_PROT_READ | UC_PROT_WRITE : 0;
}

/* unicorn takes a slow path for every store to a page that may be run, and an app's code shares
 * the heap with all stacks. So a page of the RAM is either to be run or to be written at any one
 * time, and machine_forget_code() has to tell of new code. */
static bool
on_new_page(uc_engine* engine, uint64_t page, uc_mem_type type, uc_tlb_entry* entry, void* data) {
    (void)engine;
    Machine* machine = data;
    bool is_fetch = type == UC_MEM_FETCH, is_write = type == UC_MEM_WRITE;
    uint32_t needed = is_fetch ? UC_PROT_EXEC : is_write ? UC_PROT_WRITE : UC_PROT_READ;
    entry->paddr = page;
    entry->perms = allowed_at((uint32_t)page, is_fetch);
    /* unicorn has just written down the state of an IT block, which nothing would clear again. */
    if(!is_fetch) put(machine, UC_ARM_REG_EPSR, XPSR_THUMB);
    if(entry->perms & needed) return true;
    if(!machine->stop) {
        machine->stop = is_fetch ? STOP_BAD_JUMP : is_write ? STOP_BAD_WRITE : STOP_BAD_READ;
        machine->bad_address = (uint32_t)page;
    }
    return false;
}

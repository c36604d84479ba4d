/* The processor's registers and memory, and how to steer it from a hook. */

enum { XPSR_IT = 0x0600FC00, XPSR_THUMB = 1 << 24 };

static uint32_t get(Machine* machine, int name) {
    uint32_t value;
    uc_reg_read(machine->engine, name, &value);
    return value;
}

static void put(Machine* machine, int name, uint32_t value) {
    uc_reg_write(machine->engine, name, &value);
}

/* NULL unless all of it is in the RAM. */
static uint8_t* in_ram(Machine* machine, uint32_t address, uint32_t size) {
    bool is_inside = address - RAM <= RAM_BYTES && size <= RAM + RAM_BYTES - address;
    return is_inside ? machine->state.ram + (address - RAM) : NULL;
}

/* Likewise, or in the flash. */
static const uint8_t* in_memory(Machine* machine, uint32_t address, uint32_t size) {
    bool is_inside = address - FLASH <= FLASH_BYTES && size <= FLASH + FLASH_BYTES - address;
    return is_inside ? machine->flash + (address - FLASH) : in_ram(machine, address, size);
}

/* A number of up to four bytes, or 0 if there is no such memory. */
static uint32_t peek(Machine* machine, uint32_t address, uint32_t size) {
    uint32_t value = 0;
    const uint8_t* bytes = in_memory(machine, address, size);
    if(bytes) memcpy(&value, bytes, size);
    return value;
}

static bool is_in_it_block(Machine* machine) {
    return get(machine, UC_ARM_REG_XPSR) & XPSR_IT;
}

/* From the hook of a block, which then does not run. */
static void jump(Machine* machine, uint32_t address) {
    put(machine, UC_ARM_REG_PC, address | 1);
}

/* uc_reg_write() would leave word that the program counter is up to date, for a block that is not
 * there to take it. The next fault would then be placed at the start of its block. */
static void jump_between_blocks(Machine* machine, uint32_t address) {
    int name = UC_ARM_REG_PC;
    uint32_t value = address | 1;
    void* values[] = {&value};
    uc_reg_write_batch(machine->engine, &name, values, 1);
}

/* The first reason counts. */
static void stop(Machine* machine, int32_t reason) {
    if(!machine->stop) machine->stop = reason;
    uc_emu_stop(machine->engine);
}

static void stop_at(Machine* machine, uint32_t address, int32_t reason) {
    jump(machine, address);
    stop(machine, reason);
}

static void return_with(Machine* machine, uint32_t result) {
    put(machine, UC_ARM_REG_R0, result);
    put(machine, UC_ARM_REG_S0, 0);
    jump(machine, get(machine, UC_ARM_REG_LR));
}

// One thread of a Cortex-M4 in unicorn. It is C because a hook in Python, called for every block
// of code, would take minutes to count a bot's thinking.
#include <stdbool.h>
#include <unicorn/unicorn.h>

// emulator.py declares this too.
typedef struct {
    uint32_t r[4], ip, sp, lr, pc;
    uint64_t instructions; // since the core was opened
    uint64_t limit;        // of that count, at which it stops
    uint8_t* memory;       // from address 0, and shared between cores
    void* engine;
} Core;

static const int REGISTERS[] = {
    UC_ARM_REG_R0, UC_ARM_REG_R1, UC_ARM_REG_R2, UC_ARM_REG_R3,
    UC_ARM_REG_IP, UC_ARM_REG_SP, UC_ARM_REG_LR, UC_ARM_REG_PC,
};

// An instruction that an IT block skips is counted too: it still takes its cycle.
static void count_block(uc_engine* engine, uint64_t address, uint32_t size, void* context) {
    Core* core = context;
    for(uint64_t at = address; at < address + size; core->instructions++)
        at += core->memory[at + 1] >= 0xE8 ? 4 : 2;
    if(core->instructions > core->limit) uc_emu_stop(engine);
}

// Each of these returns NULL, or what went wrong.

static const char* complaint_of(uc_err error) {
    return error ? uc_strerror(error) : NULL;
}

const char* core_open(Core* core) {
    uc_engine* engine = NULL;
    uc_hook hook;
    uc_err error = uc_open(UC_ARCH_ARM, UC_MODE_THUMB | UC_MODE_MCLASS, &engine);
    if(!error) error = uc_ctl_set_cpu_model(engine, UC_CPU_ARM_CORTEX_M4);
    if(!error) error = uc_hook_add(engine, &hook, UC_HOOK_BLOCK, count_block, core, 1, 0);
    core->engine = engine;
    return complaint_of(error);
}

const char* core_map(Core* core, uint32_t start, uint32_t size, bool is_code) {
    uint32_t rights = is_code ? UC_PROT_ALL : UC_PROT_READ | UC_PROT_WRITE;
    return complaint_of(uc_mem_map_ptr(core->engine, start, size, rights, core->memory + start));
}

const char* core_run(Core* core, uint32_t until) {
    uint32_t* values[] = {
        &core->r[0], &core->r[1], &core->r[2], &core->r[3],
        &core->ip,   &core->sp,   &core->lr,   &core->pc,
    };
    int count = sizeof REGISTERS / sizeof *REGISTERS;
    for(int i = 0; i < count; i++)
        uc_reg_write(core->engine, REGISTERS[i], values[i]);
    uc_err error = uc_emu_start(core->engine, core->pc | 1, until, 0, 0);
    for(int i = 0; i < count; i++)
        uc_reg_read(core->engine, REGISTERS[i], values[i]);
    return error || core->pc == until ? complaint_of(error) : "it does not end";
}

void core_close(Core* core) {
    uc_close(core->engine);
}

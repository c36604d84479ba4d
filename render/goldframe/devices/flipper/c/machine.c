/* Runs a Flipper's firmware on unicorn. All that happens often is done here, and the rest by
 * Python, at traps. */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>
#include <unicorn/unicorn.h>

#include "machine.h"

/* One unit, since every block of code passes through several parts. Each uses those above it. */
/* clang-format off */
#include "processor.h"
#include "threads.h"
#include "exceptions.h"
#include "clock.h"
#include "bus.h"
#include "drawing.h"
#include "marks.h"
/* clang-format on */

/* Far more than a firmware and its app need. unicorn's own choice is 1 GiB. */
enum { TRANSLATION_BYTES = 128 << 20 };
enum { QEMU_SVC = 2, QEMU_BREAKPOINT = 7, QEMU_EXCEPTION_EXIT = 8 };

/* Returns whether the block must not run. It comes here again when its turn comes. */
static bool attend(Machine* machine, uint32_t address) {
    State* state = &machine->state;
    bool may_stop = address != state->passing && !is_in_it_block(machine);
    if(may_stop && !keep_time(machine)) {
        stop_at(machine, address, STOP_TIME);
        return true;
    }
    bool is_taken = may_stop && take_pending_exception(machine, address);
    if(may_stop && !is_taken) set_alarm(state);
    return is_taken;
}

/* One that an IT block skips still takes its cycle. A function that is replaced counts as its
 * first block, and one that is trapped as nothing until it runs. */
static void count_instructions(Machine* machine, uint32_t address, uint32_t size) {
    const uint8_t* code = in_memory(machine, address, size);
    for(uint32_t at = 0; code && !machine->stop && at < size; machine->instructions++)
        at += code[at + 1] >= 0xE8 ? 4 : 2;
}

static void run_firmware_block(Machine* machine, uint32_t address) {
    State* state = &machine->state;
    uint8_t mark = machine->marks[(address - FLASH) / 2];
    bool is_from_app = state->now.is_in_app;
    if(is_from_app) leave_app(machine, mark ? address : 0);
    if(address == state->now.api_return) state->now.api = state->now.api_return = 0;
    if(mark > MARK_FUNCTION) obey(machine, mark, address, is_from_app);
}

static void on_block(uc_engine* engine, uint64_t start, uint32_t size, void* data) {
    (void)engine;
    Machine* machine = data;
    State* state = &machine->state;
    uint32_t address = (uint32_t)start;
    if(state->credit < state->alarm && attend(machine, address)) return;
    state->credit -= size / 2;
    if(address >= RAM)
        run_app_block(machine, address, size);
    else
        run_firmware_block(machine, address);
    if(machine->is_counting) count_instructions(machine, address, size);
}

static void on_exception(uc_engine* engine, uint32_t number, void* data) {
    (void)engine;
    Machine* machine = data;
    uint32_t pc = get(machine, UC_ARM_REG_PC);
    if(number == QEMU_EXCEPTION_EXIT) {
        jump_between_blocks(machine, return_from_exception(machine, pc | 1));
    } else if(number == QEMU_SVC) {
        machine->state.is_ticking = true;
        enter_exception(machine, SVCALL, pc);
        jump_between_blocks(machine, vector(machine, SVCALL));
    } else {
        stop(machine, number == QEMU_BREAKPOINT ? STOP_BREAKPOINT : STOP_BAD_INSTRUCTION);
    }
    set_alarm(&machine->state);
}

static uc_err add_hook(Machine* machine, int kind, void* function) {
    uc_hook hook;
    return uc_hook_add(machine->engine, &hook, kind, function, machine, 1, 0);
}

/* UC_MODE_MCLASS would give a Cortex-M33, whatever model is asked for. */
const char* machine_open(Machine* machine) {
    uc_engine* engine;
    uc_err error = uc_open(UC_ARCH_ARM, UC_MODE_THUMB, &engine);
    if(error) return uc_strerror(error);
    machine->engine = engine;
    machine->state.thread_count = 1;
    machine->state.idle_thread = machine->state.app_thread = machine->state.gui_thread = NO_THREAD;
    if(!error) error = uc_ctl_set_cpu_model(engine, UC_CPU_ARM_CORTEX_M4);
    if(!error) error = uc_ctl_set_tcg_buffer_size(engine, (uint32_t)TRANSLATION_BYTES);
    if(!error) error = uc_ctl_tlb_mode(engine, UC_TLB_VIRTUAL);
    if(!error) error = uc_ctl_exits_enable(engine);
    if(!error) error = map_memory(machine);
    if(!error) error = add_hook(machine, UC_HOOK_TLB_FILL, on_new_page);
    if(!error) error = add_hook(machine, UC_HOOK_BLOCK, on_block);
    if(!error) error = add_hook(machine, UC_HOOK_INTR, on_exception);
    return error ? uc_strerror(error) : NULL;
}

void machine_close(Machine* machine) {
    if(machine->engine) uc_close(machine->engine);
    machine->engine = NULL;
}

int32_t machine_run(Machine* machine, int64_t until) {
    machine->until = until;
    machine->stop = STOP_NONE;
    while(!machine->stop) {
        machine->state.alarm = INT64_MAX;
        uc_err error = uc_emu_start(machine->engine, get(machine, UC_ARM_REG_PC) | 1, 0, 0, 0);
        if(machine->stop) break;
        if(error)
            machine->stop = STOP_BAD_INSTRUCTION;
        else
            machine->state.is_tick_due = true; /* it has met a WFI */
    }
    note_thread(&machine->state);
    return machine->stop;
}

static int named(int32_t number) {
    static const int LAST[] = {UC_ARM_REG_SP, UC_ARM_REG_LR, UC_ARM_REG_PC};
    return number < 13 ? UC_ARM_REG_R0 + number : LAST[number - 13];
}

uint32_t machine_get(Machine* machine, int32_t number) {
    return get(machine, named(number));
}

void machine_set(Machine* machine, int32_t number, uint32_t value) {
    put(machine, named(number), value | (number == 15));
}

void machine_forget_code(Machine* machine) {
    uc_ctl_remove_cache(machine->engine, (uint64_t)RAM, (uint64_t)RAM + RAM_BYTES);
}

void machine_save(Machine* machine, Snapshot* snapshot) {
    if(!snapshot->context) uc_context_alloc(machine->engine, (uc_context**)&snapshot->context);
    uc_context_save(machine->engine, snapshot->context);
    snapshot->state = machine->state;
}

void machine_restore(Machine* machine, const Snapshot* snapshot) {
    uc_context_restore(machine->engine, snapshot->context);
    machine->state = snapshot->state;
}

void machine_discard(Snapshot* snapshot) {
    if(snapshot->context) uc_context_free(snapshot->context);
    snapshot->context = NULL;
}

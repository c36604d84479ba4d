// Plays a pulka between four Hard bots. In the deals named, counted from 1, each decision is made
// again on an emulated Cortex-M4, and the dearest is printed. test_bots_device.py runs it:
//
//   bots_emulated IMAGE BOT_START_ADDRESS BOT_THINK_ADDRESS RULES DEAL...
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unicorn/unicorn.h>

#include "bots/bot.h"

// The image is linked at IMAGE_AT.
enum {
    RETURN_AT = 0x1000,
    IMAGE_AT = 0x8000,
    VIEW_AT = 0x20000,
    BOT_AT = 0x21000,
    STACK_TOP = 0x30000,
    MEMORY_SIZE = STACK_TOP,
    STACK_SIZE = 0x1000,
    STACK_PAINT = 0xA5,
};

typedef struct {
    uc_engine* core;
    uint8_t* memory;
    uint32_t bot_start, bot_think;
    uint32_t deals; // a bit for each that is emulated
    uint64_t instructions;
    uint64_t decisions, most_in_decision, most_in_tick, most_ticks;
} Device;

static void require(bool holds, const char* complaint) {
    if(holds) return;
    fprintf(stderr, "%s\n", complaint);
    exit(1);
}

static void count_instruction(uc_engine* core, uint64_t address, uint32_t size, void* device) {
    (void)core, (void)address, (void)size;
    ((Device*)device)->instructions++;
}

static void power_on(Device* device, const char* image) {
    device->memory = aligned_alloc(STACK_SIZE, MEMORY_SIZE);
    memset(device->memory, STACK_PAINT, MEMORY_SIZE);
    FILE* file = fopen(image, "rb");
    require(file && fread(device->memory + IMAGE_AT, 1, VIEW_AT - IMAGE_AT, file), "no image");
    fclose(file);

    uc_hook hook;
    require(!uc_open(UC_ARCH_ARM, UC_MODE_THUMB | UC_MODE_MCLASS, &device->core), "no emulator");
    uc_ctl_set_cpu_model(device->core, UC_CPU_ARM_CORTEX_M4);
    uc_mem_map_ptr(device->core, 0, MEMORY_SIZE, UC_PROT_ALL, device->memory);
    uc_hook_add(device->core, &hook, UC_HOOK_CODE, count_instruction, device, 1, 0);
}

static uint32_t call(Device* device, uint32_t function, const uint32_t arguments[4]) {
    uint32_t stack = STACK_TOP, back = RETURN_AT | 1, result;
    for(int i = 0; i < 4; i++)
        uc_reg_write(device->core, UC_ARM_REG_R0 + i, &arguments[i]);
    uc_reg_write(device->core, UC_ARM_REG_SP, &stack);
    uc_reg_write(device->core, UC_ARM_REG_LR, &back);
    require(!uc_emu_start(device->core, function | 1, RETURN_AT, 0, 0), "the device crashed");
    uc_reg_read(device->core, UC_ARM_REG_R0, &result);
    return result;
}

static void keep_most(uint64_t* most, uint64_t value) {
    if(value > *most) *most = value;
}

// The first tick pays for bot_start too, as it does in the app.
static void think_on_device(Device* device, const SeatView* view, uint32_t seed) {
    memcpy(device->memory + VIEW_AT, view, sizeof *view);
    device->instructions = 0;
    call(device, device->bot_start, (uint32_t[4]){BOT_AT, VIEW_AT, BOT_HARD, seed});
    for(uint64_t ticks = 1, before = 0, done = false; !done; ticks++) {
        done = call(device, device->bot_think, (uint32_t[4]){BOT_AT, BOT_SLICE});
        keep_most(&device->most_in_tick, device->instructions - before);
        keep_most(&device->most_ticks, ticks);
        before = device->instructions;
    }
    keep_most(&device->most_in_decision, device->instructions);
    device->decisions++;
}

static void take_turn(Device* device, Game* game, uint32_t seed) {
    SeatView view;
    Bot bot;
    view_from_game(&view, game, game->turn);
    bot_start(&bot, &view, BOT_HARD, seed);
    while(!bot_think(&bot, BOT_SLICE)) {
    }
    if(device->deals >> (game->deal_index + 1) & 1) {
        think_on_device(device, &view, seed);
        require(
            !memcmp(&bot, device->memory + BOT_AT, sizeof bot), "the device thought otherwise");
    }
    require(game_move(game, game->turn, bot_move(&bot)), "an illegal move");
}

static void play(Device* device, uint8_t rules) {
    Rng rng = rng_start(1);
    Game game;
    game_start(&game, rules, FORMAT_PULKA, SEAT_SOUTH);
    while(game.phase != PHASE_OVER) {
        if(game.turn != SEAT_NONE) {
            take_turn(device, &game, rng_next(&rng));
        } else if(!game_collect(&game) && !game_next_deal(&game)) {
            Deck deck = shuffle_deck(&rng, rules);
            if(!game_draw(&game, &deck)) game_deal(&game, &deck, KHISHTI_MILD);
        }
    }
}

static int stack_used(const Device* device) {
    int lowest = STACK_TOP - STACK_SIZE;
    while(device->memory[lowest] == STACK_PAINT)
        lowest++;
    return STACK_TOP - lowest;
}

int main(int count, char** arguments) {
    require(count > 5, "too few arguments");
    Device device = {.bot_start = atoi(arguments[2]), .bot_think = atoi(arguments[3])};
    power_on(&device, arguments[1]);
    for(int i = 5; i < count; i++)
        device.deals |= 1u << atoi(arguments[i]);
    play(&device, atoi(arguments[4]));
    printf(
        "{\"decisions\": %.0f, \"decision\": %.0f, \"tick\": %.0f, \"ticks\": %.0f, \"stack\": "
        "%d}\n",
        (double)device.decisions, (double)device.most_in_decision, (double)device.most_in_tick,
        (double)device.most_ticks, stack_used(&device));
    return 0;
}

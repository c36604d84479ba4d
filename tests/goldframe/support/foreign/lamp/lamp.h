#pragma once
#include <stdint.h>

enum { MENU, LEVEL, OPTIONS, ABOUT, ASLEEP, BROKEN };
enum { LEVEL_WORD, OPTIONS_WORD, ABOUT_WORD, ROWS };

typedef struct {
    int32_t language, screen, row, level, is_cosy, idle;
} Lamp;

void lamp_start(Lamp* lamp, uint8_t language, uint32_t seed);
void lamp_key(Lamp* lamp, uint8_t key);
void lamp_tick(Lamp* lamp);
void lamp_render(const Lamp* lamp, uint8_t* pixels);

// What the player can set, and the rows of the settings screen.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { SETTING_LANGUAGE, SETTING_KHISHTI, SETTING_BOTS, SETTING_RULES, SETTING_COUNT };

typedef struct {
    uint8_t language; // an index into this build's languages: a file stores its code instead
    uint8_t harsh;    // 1 if a khishti costs KHISHTI_HARSH
    uint8_t bots;     // BOT_*
    uint8_t rules;    // RULES_*, for the next new game: one in progress keeps its own
} Settings;

Settings settings_default(uint8_t language);
bool settings_are_valid(const Settings* settings);
// Moves a SETTING_* to its next (1) or previous (-1) value.
void settings_change(Settings* settings, uint8_t setting, int step);
// The points that a khishti loses.
uint16_t settings_khishti(const Settings* settings);

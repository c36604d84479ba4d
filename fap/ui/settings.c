#include "ui/settings.h"

#include "bots/bot.h"
#include "generated/gf_strings.h"
#include "ui/input.h"

Settings settings_default(uint8_t language) {
    return (Settings){.language = language < gf_language_count ? language : 0, .bots = BOT_NORMAL};
}

bool settings_are_valid(const Settings* settings) {
    return settings->language < gf_language_count && settings->harsh <= 1 &&
           settings->bots < BOT_LEVEL_COUNT && settings->rules < RULES_COUNT;
}

void settings_change(Settings* settings, uint8_t setting, int step) {
    if(setting == SETTING_LANGUAGE)
        settings->language = input_cycle(settings->language, step, gf_language_count);
    else if(setting == SETTING_KHISHTI)
        settings->harsh = input_cycle(settings->harsh, step, 2);
    else if(setting == SETTING_BOTS)
        settings->bots = input_cycle(settings->bots, step, BOT_LEVEL_COUNT);
    else
        settings->rules = input_cycle(settings->rules, step, RULES_COUNT);
}

uint16_t settings_khishti(const Settings* settings) {
    return settings->harsh ? KHISHTI_HARSH : KHISHTI_MILD;
}

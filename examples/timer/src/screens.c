#include "screens.h"

#include "gfx.h"
#include "hal.h"
#include "texts.h"

#include <stdio.h>

enum { MARGIN = 3, TOP = 14, ROW = 12, FOOT = 56 };

static void draw_centred(int y, const char* words, int scale) {
    gfx_text((GFX_WIDTH - gfx_text_width(words, scale)) / 2, y, words, scale);
}

static void draw_title(const char* title) {
    gfx_text(MARGIN, 1, title, 1);
    gfx_fill(0, TOP - 3, GFX_WIDTH, 1);
}

static void draw_row(int row, const char* label, const char* value, bool is_chosen) {
    int y = TOP + row * ROW;
    gfx_text(MARGIN, y + 2, label, 1);
    gfx_text(GFX_WIDTH - MARGIN - gfx_text_width(value, 1), y + 2, value, 1);
    if(is_chosen) gfx_invert(0, y, GFX_WIDTH, ROW - 1);
}

static const char* as_clock(int seconds) {
    static char clock[24];
    snprintf(clock, sizeof clock, "%d:%02d", seconds / 60, seconds % 60);
    return clock;
}

static void draw_teas(const State* state) {
    draw_title(text(TEXT_CHOOSE));
    for(int tea = 0; tea < TEA_COUNT; tea++)
        draw_row(tea, text(TEXT_GREEN + tea), as_clock(tea_seconds[tea]), tea == state->tea);
    draw_centred(FOOT, text(TEXT_HOLD_FOR_SETTINGS), 1);
}

static void draw_countdown(const State* state) {
    int whole = tea_seconds[state->tea], room = GFX_WIDTH - 2 * MARGIN;
    draw_title(text(state->screen == PAUSED ? TEXT_PAUSED : TEXT_GREEN + state->tea));
    draw_centred(TOP + 2, as_clock(state->seconds_left), 3);
    gfx_fill(MARGIN, 48, room, 1);
    gfx_fill(MARGIN, 44, room * (whole - state->seconds_left) / whole, 4);
    draw_centred(FOOT, text(state->screen == PAUSED ? TEXT_HOLD_TO_CANCEL : TEXT_OK_PAUSES), 1);
}

static void draw_settings(const State* state) {
    const char* values[ROW_COUNT] = {
        text(state->is_silent ? TEXT_OFF : TEXT_ON), text(TEXT_LANGUAGE_NAME), "", ""};
    draw_title(text(TEXT_SETTINGS));
    for(int row = 0; row < ROW_COUNT; row++)
        draw_row(row, text(TEXT_SOUND + row), values[row], row == state->row);
}

static void draw_about(void) {
    char percent[16];
    snprintf(percent, sizeof percent, "%d%%", hal_battery_percent());
    draw_title(text(TEXT_ABOUT));
    draw_row(0, text(TEXT_VERSION), "1.0", false);
    draw_row(1, text(TEXT_BATTERY), percent, false);
}

static void draw_notice(Text headline, Text advice) {
    draw_centred(14, text(headline), 2);
    draw_centred(42, text(advice), 1);
}

void screens_draw(const State* state) {
    gfx_clear();
    switch(state->screen) {
    case SPLASH:
        draw_notice(TEXT_NAME, TEXT_MOTTO);
        break;
    case TEAS:
        draw_teas(state);
        break;
    case BREWING:
    case PAUSED:
        draw_countdown(state);
        break;
    case READY:
        draw_notice(TEXT_READY, TEXT_TAKE_OUT);
        break;
    case SETTINGS:
        draw_settings(state);
        break;
    case ABOUT:
        draw_about();
        break;
    case LOW_BATTERY:
        draw_notice(TEXT_BATTERY, TEXT_CHARGE);
        break;
    case ASLEEP:
        draw_centred(28, text(TEXT_PRESS_TO_WAKE), 1);
        break;
    }
    gfx_send();
}

#pragma once

#include <stdbool.h>

typedef enum { SPLASH, TEAS, BREWING, PAUSED, READY, SETTINGS, ABOUT, LOW_BATTERY, ASLEEP } Screen;
enum { TEA_COUNT = 3 };
enum { ROW_SOUND, ROW_LANGUAGE, ROW_ABOUT, ROW_BACK, ROW_COUNT };

typedef struct {
    Screen screen;
    int tea, row, seconds_left;
    bool is_silent;
} State;

extern const int tea_seconds[TEA_COUNT];

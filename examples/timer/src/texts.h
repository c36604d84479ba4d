#pragma once

typedef enum {
    TEXT_NAME,
    TEXT_MOTTO,
    TEXT_CHOOSE,
    TEXT_GREEN,
    TEXT_BLACK,
    TEXT_HERBAL,
    TEXT_HOLD_FOR_SETTINGS,
    TEXT_OK_PAUSES,
    TEXT_PAUSED,
    TEXT_HOLD_TO_CANCEL,
    TEXT_READY,
    TEXT_TAKE_OUT,
    TEXT_SETTINGS,
    TEXT_SOUND,
    TEXT_LANGUAGE,
    TEXT_ABOUT,
    TEXT_BACK,
    TEXT_ON,
    TEXT_OFF,
    TEXT_LANGUAGE_NAME,
    TEXT_VERSION,
    TEXT_BATTERY,
    TEXT_CHARGE,
    TEXT_PRESS_TO_WAKE,
    TEXT_COUNT
} Text;

enum { ENGLISH, GERMAN, LANGUAGE_COUNT };

extern int language;

/* In UTF-8, and in the current language. */
const char* text(Text which);

// The screens. Each has a file of its own in ui/screens.
#pragma once

enum {
    // Those of a game. One that a Session can hold also has a number in save/session_fields.c.
    SCREEN_FIRST_ACE,
    SCREEN_STAGE,
    SCREEN_TRUMP,
    SCREEN_BIDDING,
    SCREEN_TABLE,
    SCREEN_JOKER,
    SCREEN_RESULT,
    SCREEN_MARKS,
    SCREEN_PREMIUM,
    SCREEN_GAME_OVER,
    SCREEN_STANDINGS,

    SCREEN_SPLASH,
    SCREEN_MENU,
    SCREEN_START_OVER,
    SCREEN_SETTINGS,
    SCREEN_RULES,
    SCREEN_ABOUT,
    SCREEN_NOTICE,
    SCREEN_COUNT,
};

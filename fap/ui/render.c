#include "ui/screens/screens.h"

static void (*const SCREENS[SCREEN_COUNT])(Frame*, const App*) = {
    [SCREEN_STAGE] = screen_draw_stage,           [SCREEN_TRUMP] = screen_draw_trump,
    [SCREEN_BIDDING] = screen_draw_bidding,       [SCREEN_TABLE] = screen_draw_table,
    [SCREEN_JOKER] = screen_draw_joker,           [SCREEN_RESULT] = screen_draw_result,
    [SCREEN_GAME_OVER] = screen_draw_game_over,   [SCREEN_STANDINGS] = screen_draw_standings,
    [SCREEN_SPLASH] = screen_draw_splash,         [SCREEN_MENU] = screen_draw_menu,
    [SCREEN_START_OVER] = screen_draw_start_over, [SCREEN_SETTINGS] = screen_draw_settings,
    [SCREEN_RULES] = screen_draw_rules,           [SCREEN_ABOUT] = screen_draw_about,
    [SCREEN_NOTICE] = screen_draw_notice,         [SCREEN_FIRST_ACE] = screen_draw_first_ace,
    [SCREEN_MARKS] = screen_draw_marks,           [SCREEN_PREMIUM] = screen_draw_premium,
};

void app_render(const App* app, uint8_t* pixels) {
    Frame frame = {pixels, app->settings.language};
    SCREENS[app_screen(app)](&frame, app);
}

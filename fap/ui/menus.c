#include "ui/menus.h"

#include "ui/files.h"

uint8_t menus_first_item(const App* app) {
    return app->can_continue ? MENU_CONTINUE : MENU_NEW_GAME;
}

static void open_screen(App* app, uint8_t screen) {
    app->screen = screen;
    app->row = 0;
    app->rules = (Bookmark){0};
}

static void start_game(App* app) {
    uint8_t format = app->item == MENU_QUICK_NINES ? FORMAT_QUICK_NINES : FORMAT_PULKA;
    session_start(&app->session, app->settings.rules, format);
    app->playing = 1;
    app->can_continue = 1;
    app->files.unreadable_game = 0;
}

static void choose_item(App* app) {
    switch(app->item) {
    case MENU_CONTINUE:
        app->playing = 1;
        break;
    case MENU_RULES:
        open_screen(app, SCREEN_RULES);
        break;
    case MENU_SETTINGS:
        open_screen(app, SCREEN_SETTINGS);
        break;
    case MENU_ABOUT:
        open_screen(app, SCREEN_ABOUT);
        break;
    default:
        if(app->can_continue || app->files.unreadable_game)
            open_screen(app, SCREEN_START_OVER);
        else
            start_game(app);
    }
}

static void menu_key(App* app, uint8_t key) {
    uint8_t first = menus_first_item(app);
    app->item = first + input_cycle(app->item - first, input_down(key), MENU_COUNT - first);
    if(key == BUTTON_OK) choose_item(app);
    if(key == BUTTON_BACK) files_quit(app);
}

static void start_over_key(App* app, uint8_t key) {
    app->row = input_cycle(app->row, input_down(key), ANSWER_COUNT);
    if(key == BUTTON_OK && app->row == ANSWER_GO_AHEAD) start_game(app);
    if(key == BUTTON_OK || key == BUTTON_BACK) open_screen(app, SCREEN_MENU);
}

static void settings_key(App* app, uint8_t key) {
    app->row = input_cycle(app->row, input_down(key), SETTING_COUNT);
    if(input_across(key) != 0) {
        settings_change(&app->settings, app->row, input_across(key));
        app->files.settings_unsaved = 1;
    }
    if(key != BUTTON_OK && key != BUTTON_BACK) return;
    if(app->files.settings_unsaved) files_ask(app, REQUEST_STORE_SETTINGS);
    open_screen(app, SCREEN_MENU);
}

static void rules_key(App* app, uint8_t key) {
    uint8_t language = app->settings.language;
    if(key == BUTTON_BACK)
        open_screen(app, SCREEN_MENU);
    else if(key == BUTTON_LEFT)
        app->rules = rulebook_previous_page(app->rules, language);
    else if(key == BUTTON_RIGHT || key == BUTTON_OK)
        app->rules = rulebook_next_page(app->rules, language);
    else
        app->rules = rulebook_scroll(app->rules, input_down(key), language);
}

void menus_key(App* app, uint8_t key) {
    switch(app->screen) {
    case SCREEN_MENU:
        menu_key(app, key);
        break;
    case SCREEN_START_OVER:
        start_over_key(app, key);
        break;
    case SCREEN_SETTINGS:
        settings_key(app, key);
        break;
    case SCREEN_RULES:
        rules_key(app, key);
        break;
    case SCREEN_ABOUT:
        if(key == BUTTON_OK || key == BUTTON_BACK) open_screen(app, SCREEN_MENU);
        break;
    case SCREEN_SPLASH:
        open_screen(app, SCREEN_MENU);
        break;
    }
}

#include "ui/screens/screens.h"

#include "ui/widgets/chrome.h"

#define NAME_HEIGHT 9
#define VALUE_HEIGHT 13
#define HINT_HEIGHT 20
#define ARROW_ROOM 6

static GfPhrase value_of(const Settings* settings, uint8_t setting) {
    if(setting == SETTING_LANGUAGE) return gf_phrase(STR_LANGUAGE_NAME);
    if(setting == SETTING_KHISHTI) return str_number_khishti(-settings_khishti(settings));
    if(setting == SETTING_BOTS) return gf_phrase(STR_SETTINGS_BOTS_EASY + settings->bots);
    return gf_phrase(STR_RULE_SET_FLIPPER + settings->rules);
}

static void draw_value(Frame* frame, Box box, GfPhrase value, bool selected) {
    uint8_t color = widget_plate(frame, box, selected, BLACK);
    if(selected)
        widget_side_arrows(frame, box, 2, color);
    else
        frame_outline(frame, box, color);
    text_draw(frame, box_inset(box, ARROW_ROOM, 2), value, TEXT_IN(color));
}

void screen_draw_settings(Frame* frame, const App* app) {
    Box page = frame_clear(frame, WHITE);
    widget_title(frame, &page, gf_phrase(STR_MENU_ITEM_SETTINGS));
    Box hint = box_inset(box_take_bottom(&page, HINT_HEIGHT), 2, 1);
    GfKey when =
        app->row == SETTING_RULES ? STR_SETTINGS_FROM_NEXT_GAME : STR_SETTINGS_FROM_NEXT_DEAL;
    if(app->row == SETTING_KHISHTI || app->row == SETTING_RULES)
        text_draw_key(frame, hint, when, BLACK);

    Box list = box_inset(page, 1, 0);
    for(uint8_t setting = 0; setting < SETTING_COUNT; setting++) {
        Box group = box_take_top(&list, page.h / SETTING_COUNT);
        Box value = box_take_bottom(&group, VALUE_HEIGHT);
        GfPhrase name = gf_phrase(STR_SETTINGS_NAME_LANGUAGE + setting);
        text_draw(frame, box_take_bottom(&group, NAME_HEIGHT), name, TEXT_IN(BLACK));
        draw_value(frame, value, value_of(&app->settings, setting), setting == app->row);
    }
}

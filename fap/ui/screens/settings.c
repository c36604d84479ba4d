#include "ui/screens/screens.h"

#include "ui/widgets/chrome.h"

#define GROUP_GAP 4
#define NAME_HEIGHT 11
#define VALUE_HEIGHT 11
#define ARROW_ROOM 6

static GfPhrase value_of(const Settings* settings, uint8_t setting) {
    if(setting == SETTING_LANGUAGE) return gf_phrase(STR_LANGUAGE_NAME);
    if(setting == SETTING_KHISHTI) return str_number_khishti(-settings_khishti(settings));
    return gf_phrase(STR_SETTINGS_BOTS_EASY + settings->bots);
}

static void draw_value(Frame* frame, Box box, GfPhrase value, bool selected) {
    frame_outline(frame, box, BLACK);
    uint8_t color = BLACK;
    if(selected) {
        frame_fill(frame, box_inset(box, 1, 1), BLACK);
        widget_side_arrows(frame, box_inset(box, 2, 0), WHITE);
        color = WHITE;
    }
    text_draw(frame, box_inset(box, ARROW_ROOM, 2), value, TEXT_IN(color));
}

void screen_draw_settings(Frame* frame, const App* app) {
    Box page = frame_clear(frame, WHITE);
    widget_title(frame, &page, gf_phrase(STR_MENU_ITEM_SETTINGS));
    page = box_inset(page, 1, 1);
    for(uint8_t setting = 0; setting < SETTING_COUNT; setting++) {
        box_take_top(&page, GROUP_GAP);
        GfPhrase name = gf_phrase(STR_SETTINGS_NAME_LANGUAGE + setting);
        text_draw(frame, box_take_top(&page, NAME_HEIGHT), name, TEXT_IN(BLACK));
        GfPhrase value = value_of(&app->settings, setting);
        draw_value(frame, box_take_top(&page, VALUE_HEIGHT), value, setting == app->row);
    }
    if(app->row == SETTING_KHISHTI)
        text_draw(
            frame, box_inset(page, 1, 1), gf_phrase(STR_SETTINGS_FROM_NEXT_DEAL), TEXT_IN(BLACK));
}

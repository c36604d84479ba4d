#include "ui/screens/screens.h"

#include "ui/menus.h"
#include "ui/widgets/chrome.h"

#define LIST_MARGIN 2

void screen_draw_menu(Frame* frame, const App* app) {
    Box page = frame_clear(frame, WHITE);
    uint8_t first = menus_first_item(app);
    Box list = box_take_bottom(&page, (MENU_COUNT - first) * ROW_HEIGHT + 2 * LIST_MARGIN);
    widget_logo(frame, widget_top_panel(frame, &page, page.h));

    box_take_top(&list, LIST_MARGIN);
    for(uint8_t item = first; item < MENU_COUNT; item++) {
        Box row = box_take_top(&list, ROW_HEIGHT);
        widget_row(frame, row, STR_MENU_ITEM_CONTINUE + item, item == app->item);
    }
}

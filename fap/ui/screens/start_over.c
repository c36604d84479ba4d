#include "ui/screens/screens.h"

#include "ui/widgets/chrome.h"

void screen_draw_start_over(Frame* frame, const App* app) {
    Box page = frame_clear(frame, WHITE);
    widget_title(frame, &page, gf_phrase(STR_MENU_ITEM_CONTINUE + app->item));
    widget_answers(frame, &page, STR_START_OVER_ANSWER_KEEP, app->row);
    text_draw_key(frame, box_inset(page, 2, 2), STR_START_OVER_QUESTION, BLACK);
}

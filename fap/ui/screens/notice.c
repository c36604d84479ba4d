#include "ui/screens/screens.h"

#include "ui/widgets/art.h"
#include "ui/widgets/chrome.h"

#define PANEL_HEIGHT 52
#define SIGN_HEIGHT 18

void screen_draw_notice(Frame* frame, const App* app) {
    const Notice* notice = &app->notice;
    Box page = frame_clear(frame, WHITE);

    Box panel = box_inset(widget_top_panel(frame, &page, PANEL_HEIGHT), 2, 2);
    bitmap_draw(frame, box_take_top(&panel, SIGN_HEIGHT), &ART_WARNING, WHITE);
    GfKey what = STR_NOTICE_WHAT_LOAD_SETTINGS + notice->request - REQUEST_LOAD_SETTINGS;
    if(notice->outcome == STORAGE_RECOVERED) what = STR_NOTICE_RECOVERED;
    text_draw_key(frame, panel, what, WHITE);

    if(notice->quitting)
        widget_answers(frame, &page, STR_NOTICE_ANSWER_STAY, notice->answer);
    else
        widget_row(
            frame, box_moved(box_take_bottom(&page, ROW_HEIGHT), 0, -1), STR_NOTICE_OK, true);

    GfKey why = STR_NOTICE_WHY_NO_CARD + notice->outcome - STORAGE_NO_CARD;
    text_draw_key(frame, box_inset(page, 2, 2), why, BLACK);
}

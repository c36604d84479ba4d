#include "ui/screens/screens.h"

#include "ui/deal_summary.h"
#include "ui/widgets/chrome.h"
#include "ui/widgets/totals.h"

// A seat with a new mark is lit. Its third has already wiped its marks, but all three are shown.
static void draw_row(Frame* frame, Box row, const Game* game, uint8_t seat) {
    bool marked = deal_summary_gave_mark(game, seat), third = marked && game->marks[seat] == 0;
    uint8_t color = widget_plate(frame, row, marked, BLACK);
    row = widget_initial(frame, box_inset(row, 2, 1), seat, color);
    widget_marks(frame, row, third ? MARKS_TO_STRIKE : game->marks[seat], color);
    if(third) widget_gain(frame, row, -deal_summary_struck(game, seat), color);
}

void screen_draw_marks(Frame* frame, const App* app) {
    Box rows = widget_deal_summary(frame, &app->session, STR_MARKS_TITLE, STR_MARKS_REASON);
    for(uint8_t seat = 0; seat < SEAT_COUNT; seat++)
        draw_row(
            frame, box_inset(box_take_top(&rows, SEAT_ROW_HEIGHT), 0, 1), &app->session.game,
            seat);
}

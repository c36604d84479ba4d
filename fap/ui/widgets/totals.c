#include "ui/widgets/totals.h"

#include "ui/deal_summary.h"
#include "ui/widgets/chrome.h"
#include "ui/widgets/seats.h"

#define INITIAL_WIDTH 9
#define SIDE_MARGIN 3
#define MARK_PITCH 7
#define PANEL_HEIGHT 40
#define REASON_HEIGHT 31

Box(widget_initial)(Frame* frame, Box row, uint8_t seat, uint8_t color) {
    Box initial = box_take_left(&row, INITIAL_WIDTH);
    text_draw_key(frame, box_inset(initial, 1, 0), seat_initial(seat), color);
    return row;
}

void(widget_gain)(Frame* frame, Box box, int points, uint8_t color) {
    TextStyle right = {.color = color, .align = ALIGN_RIGHT};
    text_draw(frame, box_inset(box, 1, 0), str_number_gain(points), right);
}

void(widget_marks)(Frame* frame, Box box, uint8_t count, uint8_t color) {
    while(count-- > 0)
        bitmap_draw(frame, box_take_left(&box, MARK_PITCH), &ART_MARK, color);
}

void(widget_total)(Frame* frame, Box row, const Session* session, uint8_t seat, uint8_t color) {
    row = widget_initial(frame, row, seat, color);
    if(session->standings) widget_marks(frame, row, session->game.marks[seat], color);
    int32_t total = deal_summary_total(&session->game, seat, session_screen(session));
    TextStyle right = {.color = color, .align = ALIGN_RIGHT};
    text_draw(frame, box_inset(row, 1, 0), str_number_total(total), right);
}

void(widget_totals)(Frame* frame, Box box, const Session* session) {
    Box rows = box_inset(box, SIDE_MARGIN, 0);
    for(uint8_t seat = 0; seat < SEAT_COUNT; seat++)
        widget_total(frame, box_take_top(&rows, box.h / SEAT_COUNT), session, seat, WHITE);
}

void(widget_totals_panel)(Frame* frame, Box* page, const Session* session) {
    widget_totals(frame, box_inset(widget_bottom_panel(frame, page, PANEL_HEIGHT), 0, 2), session);
}

Box(widget_deal_summary)(Frame* frame, const Session* session, GfKey title, GfKey reason) {
    Box page = frame_clear(frame, WHITE);
    widget_title(frame, &page, gf_phrase(title));
    widget_totals_panel(frame, &page, session);
    page = box_inset(page, 1, 0);
    text_draw_key(frame, box_take_top(&page, REASON_HEIGHT), reason, BLACK);
    return page;
}

#include "ui/widgets/totals.h"

#include "ui/widgets/seats.h"

#define INITIAL_WIDTH 9
#define SIDE_MARGIN 6

void(widget_total)(Frame* frame, Box row, const Game* game, uint8_t seat, uint8_t color) {
    Box initial = box_take_left(&row, INITIAL_WIDTH);
    text_draw(frame, box_inset(initial, 1, 0), gf_phrase(seat_initial(seat)), TEXT_IN(color));
    TextStyle right = {.color = color, .align = ALIGN_RIGHT};
    text_draw(frame, box_inset(row, 1, 0), str_number_total(game->totals[seat]), right);
}

void(widget_totals)(Frame* frame, Box box, const Game* game) {
    Box rows = box_inset(box, SIDE_MARGIN, 0);
    for(uint8_t seat = 0; seat < SEAT_COUNT; seat++)
        widget_total(frame, box_take_top(&rows, box.h / SEAT_COUNT), game, seat, WHITE);
}

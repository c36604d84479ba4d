#include "ui/screens/screens.h"

#include "ui/widgets/chrome.h"
#include "ui/widgets/seats.h"
#include "ui/widgets/totals.h"

#define LINE_HEIGHT 13
#define INITIAL_WIDTH 7
#define TALLY_WIDTH 17
#define MARK_WIDTH 11
#define TOTALS_HEIGHT 60
#define TOTALS_CAPTION_HEIGHT 11

static void draw_line(Frame* frame, Box line, const SeatResult* result, uint8_t seat) {
    GfPhrase initial = gf_phrase(seat_initial(seat));
    text_draw(frame, box_take_left(&line, INITIAL_WIDTH), initial, TEXT_IN(BLACK));
    Box tally = box_inset(box_take_left(&line, TALLY_WIDTH), 1, 0);
    text_draw(
        frame, tally, str_seat_tally(result->bid, result->took), (TextStyle){.face = FACE_SMALL});
    bitmap_draw(frame, box_take_left(&line, MARK_WIDTH), &ART_OUTCOMES[result->outcome], BLACK);
    widget_gain(frame, line, result->score, BLACK);
}

void screen_draw_result(Frame* frame, const App* app) {
    const Game* game = &app->session.game;
    Box page = frame_clear(frame, WHITE);
    widget_title(frame, &page, str_result_title(game->finished));

    Box totals = box_inset(widget_bottom_panel(frame, &page, TOTALS_HEIGHT), 1, 2);
    Box caption = box_take_top(&totals, TOTALS_CAPTION_HEIGHT);
    text_draw_key(frame, caption, STR_RESULT_TOTAL, WHITE);
    widget_totals(frame, box_moved(totals, 0, 1), &app->session);

    Box lines = box_inset(page, 1, 2);
    for(uint8_t seat = 0; seat < SEAT_COUNT; seat++) {
        const SeatResult* result = &game->results[game->finished - 1][seat];
        draw_line(frame, box_take_top(&lines, LINE_HEIGHT), result, seat);
    }
}

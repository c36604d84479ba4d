#include "ui/screens/screens.h"

#include "ui/widgets/chrome.h"
#include "ui/widgets/seats.h"
#include "ui/widgets/totals.h"

#define PANEL_HEIGHT 72
#define CAPTION_HEIGHT 16
#define PLACE_WIDTH 11

static void draw_verdict(Frame* frame, Box panel, uint8_t winner) {
    Box caption = box_take_top(&panel, CAPTION_HEIGHT);
    text_draw_key(frame, caption, STR_GAME_OVER_TITLE, WHITE);
    bitmap_draw(frame, box_take_top(&panel, ART_CAP.height + 6), &ART_CAP, WHITE);
    GfPhrase verdict = winner == SEAT_SOUTH ? gf_phrase(STR_GAME_OVER_YOU_WIN)
                                            : str_game_over_wins(seat_name(winner));
    text_draw(frame, panel, verdict, TEXT_IN(WHITE));
}

// The player's own row is lit.
static void draw_place(Frame* frame, Box row, const Session* session, uint8_t place) {
    uint8_t seat = game_seat_in_place(&session->game, place);
    uint8_t color = widget_plate(frame, row, seat == SEAT_SOUTH, BLACK);
    row = box_inset(row, 2, 1);
    text_draw(
        frame, box_take_left(&row, PLACE_WIDTH), str_game_over_place(place + 1), TEXT_IN(color));
    widget_total(frame, row, session, seat, color);
}

void screen_draw_game_over(Frame* frame, const App* app) {
    const Game* game = &app->session.game;
    Box page = frame_clear(frame, WHITE);
    Box panel = box_inset(widget_top_panel(frame, &page, PANEL_HEIGHT), 1, 2);
    draw_verdict(frame, panel, game_seat_in_place(game, 0));

    Box rows = box_inset(page, 1, 2);
    for(uint8_t place = 0; place < SEAT_COUNT; place++)
        draw_place(frame, box_inset(box_take_top(&rows, ROW_HEIGHT), 0, 1), &app->session, place);
}

#include "ui/screens/screens.h"

#include "ui/deal_summary.h"
#include "ui/widgets/totals.h"

#define GAIN_WIDTH 26

// A seat may both gain a premium and pay one, and then the gain moves over.
static void draw_row(Frame* frame, Box row, SetResult set, uint8_t seat) {
    row = widget_initial(frame, row, seat, BLACK);
    if(set.paid > 0) widget_gain(frame, box_take_right(&row, GAIN_WIDTH), -set.paid, BLACK);
    if(set.premium > 0) widget_gain(frame, row, set.premium, BLACK);
}

void screen_draw_premium(Frame* frame, const App* app) {
    const Game* game = &app->session.game;
    GfKey reason = rules_have(game->rules, TRAIT_NEIGHBOUR_PAYS) ? STR_PREMIUM_NEIGHBOUR_PAYS
                                                                 : STR_PREMIUM_REASON;
    Box rows = widget_deal_summary(frame, &app->session, STR_PREMIUM_TITLE, reason);
    for(uint8_t seat = 0; seat < SEAT_COUNT; seat++)
        draw_row(
            frame, box_take_top(&rows, SEAT_ROW_HEIGHT), deal_summary_premium(game, seat), seat);
}

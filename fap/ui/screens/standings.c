#include "ui/screens/screens.h"

#include "ui/sheet.h"
#include "ui/widgets/chrome.h"
#include "ui/widgets/seats.h"
#include "ui/widgets/totals.h"

#define COLUMN_WIDTH (FRAME_WIDTH / SEAT_COUNT)
#define LINE_HEIGHT 7
#define TOTALS_HEIGHT 44
#define RULE_WIDTH 19
#define INITIAL_WIDTH 11
#define ARROW_PITCH 8

static Box take_cell(Box* line) {
    return box_inset(box_take_left(line, COLUMN_WIDTH), 1, 0);
}

// Each initial stands over the middle of a three-digit score.
static void draw_initials(Frame* frame, Box bar) {
    frame_fill(frame, bar, BLACK);
    for(uint8_t seat = 0; seat < SEAT_COUNT; seat++) {
        Box cell = box_inset(take_cell(&bar), 0, 1);
        GfPhrase initial = gf_phrase(seat_initial(seat));
        text_draw(frame, box_take_right(&cell, INITIAL_WIDTH), initial, TEXT_IN(WHITE));
    }
}

static void draw_divider(Frame* frame, Box line, SheetLine deals) {
    Box left = box_take_left(&line, RULE_WIDTH), right = box_take_right(&line, RULE_WIDTH);
    frame_fill(frame, box_centered(left, RULE_WIDTH - 2, 1), BLACK);
    frame_fill(frame, box_centered(right, RULE_WIDTH - 2, 1), BLACK);
    GfPhrase range = str_standings_deals(deals.first + 1, deals.last + 1);
    text_draw(frame, line, range, (TextStyle){.face = FACE_SMALL});
}

// A deal yet to be scored has a dot in each column.
static void draw_scores(Frame* frame, Box line, const Game* game, uint8_t deal) {
    TextStyle style = {.face = FACE_SMALL, .align = ALIGN_RIGHT};
    for(uint8_t seat = 0; seat < SEAT_COUNT; seat++) {
        Box cell = take_cell(&line);
        if(deal < game->finished)
            text_draw(frame, cell, str_number_score(game->results[deal][seat].score), style);
        else
            frame_fill(frame, box_centered(box_take_right(&cell, INITIAL_WIDTH), 1, 1), BLACK);
    }
}

static void draw_arrows(Frame* frame, Box box, bool more_above, bool more_below) {
    Box down = box_centered(box, 2 * ARROW_PITCH, box.h), up = box_take_left(&down, ARROW_PITCH);
    if(more_above) bitmap_draw(frame, up, &ART_UP, BLACK);
    if(more_below) bitmap_draw(frame, down, &ART_DOWN, BLACK);
}

void screen_draw_standings(Frame* frame, const App* app) {
    const Game* game = &app->session.game;
    Box page = frame_clear(frame, WHITE);
    draw_initials(frame, box_take_top(&page, TITLE_HEIGHT));
    widget_totals(frame, box_inset(widget_bottom_panel(frame, &page, TOTALS_HEIGHT), 1, 2), game);

    Sheet sheet = sheet_of(game);
    int top = app->session.scroll, end = top + SHEET_PAGE;
    box_take_top(&page, 2);
    Box lines = box_take_top(&page, SHEET_PAGE * LINE_HEIGHT);
    for(int at = top; at < end && at < sheet.count; at++) {
        Box line = box_take_top(&lines, LINE_HEIGHT);
        if(sheet.lines[at].kind == SHEET_DIVIDER)
            draw_divider(frame, line, sheet.lines[at]);
        else
            draw_scores(frame, line, game, sheet.lines[at].first);
    }
    draw_arrows(frame, page, top > 0, end < sheet.count);
}

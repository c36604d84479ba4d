#include "ui/screens/screens.h"

#include "ui/sheet.h"
#include "ui/widgets/chrome.h"
#include "ui/widgets/seats.h"
#include "ui/widgets/totals.h"

#define COLUMN_WIDTH (FRAME_WIDTH / SEAT_COUNT)
#define LINE_HEIGHT 7
#define RULE_WIDTH 19
#define INITIAL_WIDTH 11
#define ARROW_WIDTH 7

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
    GfPhrase range = str_standings_deals(deals.deal + 1, deals.last + 1);
    text_draw(frame, line, range, (TextStyle){.face = FACE_SMALL});
}

static void draw_points(Frame* frame, Box cell, int points) {
    TextStyle style = {.face = FACE_SMALL, .align = ALIGN_RIGHT};
    text_draw(frame, cell, str_number_score(points), style);
}

// The cell's part under its initial.
static Box middle_of(Box cell) {
    return box_take_right(&cell, INITIAL_WIDTH);
}

static void draw_score(Frame* frame, Box cell, const Game* game, const SeatResult* result) {
    if(result->outcome == OUTCOME_KHISHTI && rules_have(game->rules, TRAIT_MARKS))
        bitmap_draw(frame, middle_of(cell), &ART_MARK, BLACK);
    else
        draw_points(frame, cell, result->score);
    if(!result->struck_by) return;
    GF_LAYER(); // the stroke is meant to cross the digits
    frame_fill(frame, box_moved(box_centered(cell, cell.w, 1), 1, 0), BLACK);
}

// What is yet to be scored has a dot in each column.
static void draw_cells(Frame* frame, Box box, const Game* game, SheetLine line) {
    for(uint8_t seat = 0; seat < SEAT_COUNT; seat++) {
        Box cell = take_cell(&box);
        const SetResult* set = &game->sets[line.set][seat];
        if(line.deal >= game->finished)
            frame_fill(frame, box_centered(middle_of(cell), 1, 1), BLACK);
        else if(line.kind == SHEET_DEAL)
            draw_score(frame, cell, game, &game->results[line.deal][seat]);
        else
            draw_points(frame, cell, line.kind == SHEET_GAINED ? set->premium : -set->paid);
    }
}

static void draw_line(Frame* frame, Box box, const Game* game, SheetLine line) {
    if(line.kind == SHEET_DIVIDER)
        draw_divider(frame, box, line);
    else if(line.kind == SHEET_PREMIUM)
        text_draw_key(frame, box, STR_STANDINGS_PREMIUM, BLACK);
    else
        draw_cells(frame, box, game, line);
}

// The game's rule set, between arrows for the ways that the sheet can scroll.
static void draw_foot(Frame* frame, Box box, uint8_t rules, bool more_above, bool more_below) {
    Box up = box_take_left(&box, ARROW_WIDTH), down = box_take_right(&box, ARROW_WIDTH);
    if(more_above) bitmap_draw(frame, up, &ART_UP, BLACK);
    if(more_below) bitmap_draw(frame, down, &ART_DOWN, BLACK);
    text_draw_key(frame, box, STR_RULE_SET_FLIPPER + rules, BLACK);
}

void screen_draw_standings(Frame* frame, const App* app) {
    const Game* game = &app->session.game;
    Box page = frame_clear(frame, WHITE);
    draw_initials(frame, box_take_top(&page, TITLE_HEIGHT));
    widget_totals_panel(frame, &page, &app->session);

    Sheet sheet = sheet_of(game);
    int top = app->session.scroll, end = top + SHEET_PAGE;
    box_take_top(&page, 1);
    Box lines = box_take_top(&page, SHEET_PAGE * LINE_HEIGHT);
    for(int at = top; at < end && at < sheet.count; at++)
        draw_line(frame, box_take_top(&lines, LINE_HEIGHT), game, sheet.lines[at]);
    draw_foot(frame, page, game->rules, top > 0, end < sheet.count);
}

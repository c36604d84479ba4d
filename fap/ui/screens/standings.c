#include "ui/screens/screens.h"

#include "ui/sheet.h"
#include "ui/widgets/chrome.h"
#include "ui/widgets/seats.h"
#include "ui/widgets/totals.h"

// A column holds three digits, and a minus stands in the space between two columns.
#define DIGIT_PITCH 4
#define COLUMN_WIDTH (3 * DIGIT_PITCH - 1)
#define MINUS_WIDTH 3
#define SCORE_GAP 3
#define COLUMN_PITCH (COLUMN_WIDTH + SCORE_GAP + MINUS_WIDTH)
#define MARGIN 1
#define STROKE_REACH 3
#define LINE_HEIGHT 7
#define CAPTION_HEIGHT 8
#define FOOT_HEIGHT 11
#define RULE_WIDTH 19
#define ARROW_WIDTH 7

static Box cell_of(Box line, uint8_t seat) {
    return (Box){MARGIN + seat * COLUMN_PITCH, line.y, COLUMN_WIDTH, line.h};
}

static void draw_initials(Frame* frame, Box bar) {
    frame_fill(frame, bar, BLACK);
    for(uint8_t seat = 0; seat < SEAT_COUNT; seat++)
        text_draw_key(frame, box_inset(cell_of(bar, seat), 0, 1), seat_initial(seat), WHITE);
}

static void draw_divider(Frame* frame, Box line, SheetLine deals) {
    Box left = box_take_left(&line, RULE_WIDTH), right = box_take_right(&line, RULE_WIDTH);
    frame_fill(frame, box_centered(left, RULE_WIDTH - 2, 1), BLACK);
    frame_fill(frame, box_centered(right, RULE_WIDTH - 2, 1), BLACK);
    GfPhrase range = str_standings_deals(deals.deal + 1, deals.last + 1);
    text_draw(frame, line, range, (TextStyle){.face = FACE_SMALL});
}

// Returns where the next score may begin. The first column has no space on its left, so a wide
// score there moves right, and pushes on any wide ones that follow it. A row never has four.
static int draw_points(Frame* frame, Box cell, int points, int leftmost) {
    GfPhrase number = str_number_score(points);
    if(points <= -100) {
        number = str_number_wide_score(points);
        cell.x = cell.x - MINUS_WIDTH < leftmost ? leftmost : cell.x - MINUS_WIDTH;
        cell.w += MINUS_WIDTH;
    }
    text_draw(frame, cell, number, (TextStyle){.face = FACE_SMALL, .align = ALIGN_RIGHT});
    return cell.x + cell.w + SCORE_GAP;
}

// The stroke passes behind the digits. Across them, it would make an 8 of every 0.
static void draw_stroke(Frame* frame, Box cell, uint8_t seat, int score) {
    GF_LAYER(); // it is meant to touch them
    Box stroke = box_centered(cell, cell.w, 1);
    int before = seat == SEAT_SOUTH ? MARGIN : STROKE_REACH;
    int after = seat == SEAT_EAST ? MARGIN : STROKE_REACH;
    stroke.x -= before;
    stroke.w += before + after;
    for(; score > 0; score /= 10, after = 1) {
        frame_fill(frame, box_take_right(&stroke, after), BLACK);
        box_take_right(&stroke, DIGIT_PITCH - 1);
    }
    frame_fill(frame, stroke, BLACK);
}

static int points_of(const Game* game, SheetLine line, uint8_t seat) {
    if(line.kind == SHEET_DEAL) return game->results[line.deal][seat].score;
    const SetResult* set = &game->sets[line.set][seat];
    return line.kind == SHEET_GAINED ? set->premium : -set->paid;
}

// What is yet to be scored has a dot in each column.
static void draw_cells(Frame* frame, Box box, const Game* game, SheetLine line) {
    bool is_deal = line.kind == SHEET_DEAL, has_marks = rules_have(game->rules, TRAIT_MARKS);
    int leftmost = 0;
    for(uint8_t seat = 0; seat < SEAT_COUNT; seat++) {
        Box cell = cell_of(box, seat);
        const SeatResult* result = &game->results[line.deal][seat];
        if(line.deal >= game->finished)
            frame_fill(frame, box_centered(cell, 1, 1), BLACK);
        else if(is_deal && has_marks && result->outcome == OUTCOME_KHISHTI)
            bitmap_draw(frame, cell, &ART_MARK, BLACK);
        else
            leftmost = draw_points(frame, cell, points_of(game, line, seat), leftmost);
        if(is_deal && result->struck_by) draw_stroke(frame, cell, seat, result->score);
    }
}

static void draw_line(Frame* frame, Box* page, const Game* game, SheetLine line) {
    Box box = box_take_top(page, line.kind == SHEET_PREMIUM ? CAPTION_HEIGHT : LINE_HEIGHT);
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
    Box foot = box_take_bottom(&page, FOOT_HEIGHT);
    for(int at = top; at < end && at < sheet.count; at++)
        draw_line(frame, &page, game, sheet.lines[at]);
    draw_foot(frame, foot, game->rules, top > 0, end < sheet.count);
}

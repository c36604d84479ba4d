#include "ui/screens/screens.h"

#include "ui/widgets/art.h"
#include "ui/widgets/chrome.h"

#define PANEL_HEIGHT 66
#define CAPTION_HEIGHT 17
#define NUMBER_HEIGHT 22
#define NAME_HEIGHT 20
#define STEP_PITCH 12
#define STEP_HEIGHT 5

// Deals in a stage of nine-card hands, if not four.
#define LONG_NINES 5

// A bar for each stage, filled as far as this one.
static void draw_progress(Frame* frame, Box box, uint8_t stage) {
    Box steps = box_centered(box, SET_COUNT * STEP_PITCH, STEP_HEIGHT);
    for(uint8_t set = 0; set < SET_COUNT; set++) {
        Box step = box_inset(box_take_left(&steps, STEP_PITCH), 1, 0);
        frame_outline(frame, step, WHITE);
        if(set <= stage) frame_fill_rounded(frame, step, 1, WHITE);
    }
}

static void draw_stage_number(Frame* frame, Box panel, uint8_t stage) {
    Box caption = box_take_top(&panel, CAPTION_HEIGHT);
    text_draw_key(frame, caption, STR_STAGE_CAPTION, WHITE);
    TextStyle large = {.color = WHITE, .face = FACE_LARGE};
    text_draw(frame, box_take_top(&panel, NUMBER_HEIGHT), str_number_stage(stage + 1), large);
    draw_progress(frame, panel, stage);
}

static GfKey about_stage(const Game* game) {
    const DealPlan* plan = &game->deal.plan;
    bool five = plan->left + 1 == LONG_NINES;
    if(game->format == FORMAT_QUICK_NINES) return STR_STAGE_ABOUT_QUICK_FOUR + five;
    if(plan->blind) return STR_STAGE_ABOUT_BLIND;
    if(plan->size == HAND_CAPACITY) return STR_STAGE_ABOUT_NINES_FOUR + five;
    return plan->set == 0 ? STR_STAGE_ABOUT_RISING : STR_STAGE_ABOUT_FALLING;
}

void screen_draw_stage(Frame* frame, const App* app) {
    const Game* game = &app->session.game;
    Box page = frame_clear(frame, WHITE);
    Box panel = box_inset(widget_top_panel(frame, &page, PANEL_HEIGHT), 2, 4);
    if(game->format == FORMAT_QUICK_NINES) {
        Box name = box_take_bottom(&panel, NAME_HEIGHT);
        bitmap_draw(frame, panel, &ART_CAP, WHITE);
        text_draw_key(frame, name, STR_STAGE_QUICK, WHITE);
    } else {
        draw_stage_number(frame, panel, game->deal.plan.set);
    }
    text_draw_key(frame, box_inset(page, 2, 2), about_stage(game), BLACK);
}

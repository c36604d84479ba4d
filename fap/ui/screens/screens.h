// Each draws a whole frame, and changes nothing else. They are not wrapped in GF_DRAW, so that a
// finding names the screen's own line first.
#pragma once

#include "gfx/text.h"
#include "ui/app.h"

void screen_draw_first_ace(Frame* frame, const App* app);
void screen_draw_stage(Frame* frame, const App* app);
void screen_draw_trump(Frame* frame, const App* app);
void screen_draw_bidding(Frame* frame, const App* app);
void screen_draw_table(Frame* frame, const App* app);
void screen_draw_joker(Frame* frame, const App* app);
void screen_draw_result(Frame* frame, const App* app);
void screen_draw_marks(Frame* frame, const App* app);
void screen_draw_premium(Frame* frame, const App* app);
void screen_draw_game_over(Frame* frame, const App* app);
void screen_draw_standings(Frame* frame, const App* app);
void screen_draw_splash(Frame* frame, const App* app);
void screen_draw_menu(Frame* frame, const App* app);
void screen_draw_start_over(Frame* frame, const App* app);
void screen_draw_settings(Frame* frame, const App* app);
void screen_draw_rules(Frame* frame, const App* app);
void screen_draw_about(Frame* frame, const App* app);
void screen_draw_notice(Frame* frame, const App* app);

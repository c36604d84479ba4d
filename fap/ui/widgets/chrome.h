// The parts that menus and popups are made of.
#pragma once

#include "gfx/text.h"

#define TITLE_HEIGHT 11
#define ROW_HEIGHT 13
#define PANEL_RADIUS 2

// Cuts a black bar off the top of `page`, and writes the title on it.
void widget_title(Frame* frame, Box* page, GfPhrase title);
#define widget_title(...) GF_DRAW(widget_title(__VA_ARGS__))

// Puts a plate of `color` on `box` if it is `lit`. Returns the colour for what is drawn there:
// `color` itself where there is no plate.
uint8_t widget_plate(Frame* frame, Box box, bool lit, uint8_t color);
#define widget_plate(...) GF_DRAW(widget_plate(__VA_ARGS__))

// Text of `color`, or if it is `lit` text cut out of a plate of that colour.
void widget_label(Frame* frame, Box box, GfPhrase label, bool lit, uint8_t color);
#define widget_label(...) GF_DRAW(widget_label(__VA_ARGS__))

// One choice of a list on white.
void widget_row(Frame* frame, Box box, GfKey label, bool selected);
#define widget_row(...) GF_DRAW(widget_row(__VA_ARGS__))

// Cuts two rows off the bottom of `page`, for `first_label` and the key after it.
void widget_answers(Frame* frame, Box* page, GfKey first_label, uint8_t selected);
#define widget_answers(...) GF_DRAW(widget_answers(__VA_ARGS__))

// Arrows `margin` inside both ends of `box` (outside, if negative), for what Left and Right
// change.
void widget_side_arrows(Frame* frame, Box box, int margin, uint8_t color);
#define widget_side_arrows(...) GF_DRAW(widget_side_arrows(__VA_ARGS__))

// A black panel at the top or the bottom of the screen, rounded on the side that faces the rest.
// Each cuts it off `page`, and returns it.
Box widget_top_panel(Frame* frame, Box* page, int height);
#define widget_top_panel(...) GF_DRAW(widget_top_panel(__VA_ARGS__))
Box widget_bottom_panel(Frame* frame, Box* page, int height);
#define widget_bottom_panel(...) GF_DRAW(widget_bottom_panel(__VA_ARGS__))

// The jester's cap over the game's name, in white, in the middle of `box`.
void widget_logo(Frame* frame, Box box);
#define widget_logo(...) GF_DRAW(widget_logo(__VA_ARGS__))

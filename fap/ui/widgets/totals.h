// Rows of points. Totals are too wide to stand under four columns, so each seat has a row.
#pragma once

#include "gfx/text.h"
#include "ui/session.h"

#define SEAT_ROW_HEIGHT 11

// The seat's initial on the left of `row`. Returns the rest of the row.
Box widget_initial(Frame* frame, Box row, uint8_t seat, uint8_t color);
#define widget_initial(...) GF_DRAW(widget_initial(__VA_ARGS__))

// Points won or lost, with their sign, on the right of `box`.
void widget_gain(Frame* frame, Box box, int points, uint8_t color);
#define widget_gain(...) GF_DRAW(widget_gain(__VA_ARGS__))

// A cross for each mark, from the left of `box`.
void widget_marks(Frame* frame, Box box, uint8_t count, uint8_t color);
#define widget_marks(...) GF_DRAW(widget_marks(__VA_ARGS__))

// The seat's initial on the left of `row`, and its total on the right, as far as the screen in
// view has told it. The standings add its marks.
void widget_total(Frame* frame, Box row, const Session* session, uint8_t seat, uint8_t color);
#define widget_total(...) GF_DRAW(widget_total(__VA_ARGS__))

// All four in seat order and in white, sharing the height of `box`.
void widget_totals(Frame* frame, Box box, const Session* session);
#define widget_totals(...) GF_DRAW(widget_totals(__VA_ARGS__))

// Cuts a low black panel off the bottom of `page`, for the four totals.
void widget_totals_panel(Frame* frame, Box* page, const Session* session);
#define widget_totals_panel(...) GF_DRAW(widget_totals_panel(__VA_ARGS__))

// Begins the frame of a screen that changes the totals: a title, the reason, and the new totals.
// Returns the room between them, for four rows of SEAT_ROW_HEIGHT.
Box widget_deal_summary(Frame* frame, const Session* session, GfKey title, GfKey reason);
#define widget_deal_summary(...) GF_DRAW(widget_deal_summary(__VA_ARGS__))

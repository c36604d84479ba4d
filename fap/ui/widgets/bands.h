// The three bands of the screens of a deal: a header, the black felt, and the player's hand.
#pragma once

#include "gfx/text.h"
#include "ui/session.h"

#define HEADER_BOX ((Box){0, 0, FRAME_WIDTH, 11})
#define FELT_BOX ((Box){0, 11, FRAME_WIDTH, 74})
#define HAND_BOX ((Box){0, 85, FRAME_WIDTH, 43})

// Begins the frame, with the header and the empty felt.
void widget_felt(Frame* frame, const Session* session);
#define widget_felt(...) GF_DRAW(widget_felt(__VA_ARGS__))

// South's cards, or their backs in a blind deal. `has_focus` shows which one is selected.
void widget_hand(Frame* frame, const Session* session, bool has_focus);
#define widget_hand(...) GF_DRAW(widget_hand(__VA_ARGS__))

// The first `count` of the four suits and no trump, black on white, with an arrow at `selected`.
void widget_suit_picker(Frame* frame, Box box, uint8_t count, uint8_t selected);
#define widget_suit_picker(...) GF_DRAW(widget_suit_picker(__VA_ARGS__))

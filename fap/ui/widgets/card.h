// Playing cards: the large ones on the felt, and the small ones in the hand.
#pragma once

#include "gfx/text.h"
#include "ui/widgets/art.h"

#define CARD_WIDTH 17
#define CARD_HEIGHT 22
#define HAND_CARD_WIDTH 13
#define HAND_CARD_HEIGHT 19

// A card as it lies on the felt.
typedef struct {
    Card card;
    uint8_t call; // a joker's CALL_*; CALL_NONE for one that was turned up, not played
    uint8_t suit; // the suit that a led joker names, else SUIT_NONE
    bool crowned; // it has taken the trick
} FeltCard;

void widget_card(Frame* frame, Box box, FeltCard card);
#define widget_card(...) GF_DRAW(widget_card(__VA_ARGS__))

// A large card with one picture on it.
void widget_sign_card(Frame* frame, Box box, const Bitmap* sign);
#define widget_sign_card(...) GF_DRAW(widget_sign_card(__VA_ARGS__))

// The face of a small card, without its frame. A selected one has a black top.
void widget_hand_card(Frame* frame, Box box, Card card, bool selected);
#define widget_hand_card(...) GF_DRAW(widget_hand_card(__VA_ARGS__))

// The four seats round the felt.
#pragma once

#include "ui/widgets/bands.h"
#include "ui/widgets/card.h"

#define CHIP_SIZE 11

typedef struct {
    Box label; // took and bid
    Box card;
    Box chip; // the dealer's
    Box lead; // for an arrow at the seat that leads
} SeatBoxes;

extern const SeatBoxes SEAT_BOXES[SEAT_COUNT];

static inline GfKey seat_initial(uint8_t seat) {
    return STR_SEAT_INITIAL_SOUTH + seat;
}

// Of a bot's seat: sentences about the player are strings of their own.
static inline GfKey seat_name(uint8_t seat) {
    return STR_SEAT_NAME_WEST + seat - SEAT_WEST;
}

void widget_dealer_chip(Frame* frame, Box box);
#define widget_dealer_chip(...) GF_DRAW(widget_dealer_chip(__VA_ARGS__))

// Took and bid, lit for the seat whose turn it is or that has just taken the trick.
void widget_tally(Frame* frame, const Game* game, uint8_t seat);
#define widget_tally(...) GF_DRAW(widget_tally(__VA_ARGS__))

// All that the felt shows of a seat, but for its card: the tally, and who leads and who dealt.
void widget_seat(Frame* frame, const Game* game, uint8_t seat);
#define widget_seat(...) GF_DRAW(widget_seat(__VA_ARGS__))

// The seat's card in the trick. Until it has one, its initial, in a frame if it is its turn.
void widget_seat_card(Frame* frame, const Game* game, uint8_t seat);
#define widget_seat_card(...) GF_DRAW(widget_seat_card(__VA_ARGS__))

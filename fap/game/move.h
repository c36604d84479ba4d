// One decision of one seat.
#pragma once

#include "game/card.h"

enum { MOVE_NONE, MOVE_TRUMP, MOVE_BID, MOVE_CARD };

// How a joker is played. High is Demand when leading and Take when following; low is Underplay.
enum { CALL_NONE, CALL_HIGH, CALL_LOW };

// Build one with the functions below. A field that the move has no use for is ignored.
typedef struct {
    uint8_t kind; // MOVE_*
    uint8_t bid;
    Card card;
    uint8_t call; // CALL_*
    uint8_t suit; // the trump being named, or the suit that a led joker names
} Move;

Move move_trump(uint8_t suit); // SUIT_NONE names no trump
Move move_bid(uint8_t bid);
Move move_card(Card card); // any card but a joker
// A leader names a suit: Demand trump is CALL_HIGH with the trump suit. A follower's is ignored.
Move move_joker(uint8_t call, uint8_t suit);

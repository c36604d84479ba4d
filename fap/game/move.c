#include "game/move.h"

Move move_trump(uint8_t suit) {
    return (Move){.kind = MOVE_TRUMP, .suit = suit};
}

Move move_bid(uint8_t bid) {
    return (Move){.kind = MOVE_BID, .bid = bid};
}

Move move_card(Card card) {
    return (Move){.kind = MOVE_CARD, .card = card};
}

Move move_joker(uint8_t call, uint8_t suit) {
    return (Move){.kind = MOVE_CARD, .card = CARD_JOKER, .call = call, .suit = suit};
}

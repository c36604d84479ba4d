#include "ui/joker.h"

JokerMenu joker_menu(const Deal* deal) {
    if(deal->trick.count > 0) return (JokerMenu){2, {JOKER_TAKE, JOKER_UNDERPLAY}};
    if(deal->trump == SUIT_NONE) return (JokerMenu){2, {JOKER_DEMAND_SUIT, JOKER_LEAD_LOW}};
    return (JokerMenu){3, {JOKER_DEMAND_SUIT, JOKER_DEMAND_TRUMP, JOKER_LEAD_LOW}};
}

bool joker_needs_suit(uint8_t call) {
    return call == JOKER_DEMAND_SUIT || call == JOKER_LEAD_LOW;
}

Move joker_move(const Deal* deal, uint8_t call, uint8_t suit) {
    bool low = call == JOKER_UNDERPLAY || call == JOKER_LEAD_LOW;
    return move_joker(low ? CALL_LOW : CALL_HIGH, call == JOKER_DEMAND_TRUMP ? deal->trump : suit);
}

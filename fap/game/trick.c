#include "game/trick.h"

// A card takes the trick from the one that is winning it if it has at least as much power, so of
// two high jokers the later wins. A card of the led suit has its rank for power.
enum {
    POWER_NONE,          // a discard, or a follower's low joker
    POWER_LED_LOW_JOKER, // wins only if nobody follows or trumps
    POWER_TRUMPABLE_JOKER = RANK_ACE + 1,
    POWER_TRUMP = POWER_TRUMPABLE_JOKER, // plus its rank
    POWER_HIGH_JOKER = POWER_TRUMP + RANK_ACE + 1,
};

Trick trick_start(uint8_t leader) {
    return (Trick){.leader = leader, .suit = SUIT_NONE, .winner = SEAT_NONE};
}

Trick trick_after(const Trick* trick) {
    Trick next = trick_start(trick->winner);
    next.trumpable = trick->trumpable;
    return next;
}

uint8_t trick_turn(const Trick* trick) {
    return seat_after(trick->leader, trick->count);
}

Move trick_move(const Trick* trick, uint8_t seat) {
    Move move = move_joker(trick->calls[seat], trick->suit);
    move.card = trick->cards[seat];
    return move;
}

bool trick_has_demand(const Trick* trick) {
    return trick->calls[trick->leader] == CALL_HIGH;
}

static uint16_t highest_bit(uint16_t ranks) {
    while(ranks & (ranks - 1))
        ranks &= ranks - 1;
    return ranks;
}

CardSet trick_legal_cards(const Trick* trick, uint8_t trump, const CardSet* hand) {
    if(trick->count == 0) return *hand;

    CardSet legal = {.jokers = hand->jokers};
    uint16_t followers = hand->ranks[trick->suit];
    if(followers)
        legal.ranks[trick->suit] = trick_has_demand(trick) ? highest_bit(followers) : followers;
    else if(trump != SUIT_NONE && hand->ranks[trump])
        legal.ranks[trump] = hand->ranks[trump];
    else
        legal = *hand;
    return legal;
}

static uint8_t power(const Trick* trick, uint8_t trump, Card card, uint8_t call, bool led) {
    if(card == CARD_JOKER) {
        if(call != CALL_HIGH) return led ? POWER_LED_LOW_JOKER : POWER_NONE;
        bool trumpable = led && trick->trumpable && trick->suit != trump;
        return trumpable ? POWER_TRUMPABLE_JOKER : POWER_HIGH_JOKER;
    }
    uint8_t suit = card_suit(card);
    if(suit == trump) return POWER_TRUMP + card_rank(card);
    return suit == trick->suit ? card_rank(card) : POWER_NONE;
}

bool trick_would_win(const Trick* trick, uint8_t trump, Move move) {
    if(trick->count == 0) return true;
    uint8_t best = trick->winner;
    return power(trick, trump, move.card, move.call, false) >=
           power(trick, trump, trick->cards[best], trick->calls[best], best == trick->leader);
}

void trick_play(Trick* trick, uint8_t trump, Move move) {
    uint8_t seat = trick_turn(trick);
    bool joker = move.card == CARD_JOKER;
    if(trick_would_win(trick, trump, move)) trick->winner = seat;
    if(trick->count == 0) trick->suit = joker ? move.suit : card_suit(move.card);
    trick->cards[seat] = move.card;
    trick->calls[seat] = joker ? move.call : CALL_NONE;
    trick->count++;
}

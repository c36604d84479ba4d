#include "game/card.h"

#define SUIT_SHIFT 4
#define RANK_MASK 0x0F

Card card_make(uint8_t suit, uint8_t rank) {
    return (Card)(suit << SUIT_SHIFT | rank);
}

uint8_t card_suit(Card card) {
    return card >> SUIT_SHIFT;
}

uint8_t card_rank(Card card) {
    return card & RANK_MASK;
}

bool card_is_valid(Card card) {
    if(card == CARD_JOKER) return true;
    uint8_t rank = card_rank(card);
    return card_suit(card) < SUIT_COUNT && rank >= RANK_SIX && rank <= RANK_ACE;
}

// Flipping the rank's bits makes high cards sort first within their suit.
static int display_order(Card card) {
    return card == CARD_JOKER ? -1 : card ^ RANK_MASK;
}

bool hand_add(Hand* hand, Card card) {
    if(hand->count >= HAND_CAPACITY) return false;
    uint8_t place = hand->count++;
    for(; place > 0 && display_order(hand->cards[place - 1]) > display_order(card); place--)
        hand->cards[place] = hand->cards[place - 1];
    hand->cards[place] = card;
    return true;
}

bool hand_remove(Hand* hand, Card card) {
    uint8_t place = 0;
    while(place < hand->count && hand->cards[place] != card)
        place++;
    if(place == hand->count) return false;
    for(hand->count--; place < hand->count; place++)
        hand->cards[place] = hand->cards[place + 1];
    hand->cards[place] = CARD_NONE;
    return true;
}

static uint16_t rank_bit(Card card) {
    return (uint16_t)(1u << card_rank(card));
}

CardSet card_set_of(const Card* cards, uint8_t count) {
    CardSet set = {0};
    for(uint8_t i = 0; i < count; i++)
        card_set_add(&set, cards[i]);
    return set;
}

bool card_set_has(const CardSet* set, Card card) {
    if(card == CARD_JOKER) return set->jokers > 0;
    return (set->ranks[card_suit(card)] & rank_bit(card)) != 0;
}

void card_set_add(CardSet* set, Card card) {
    if(card == CARD_JOKER)
        set->jokers++;
    else
        set->ranks[card_suit(card)] |= rank_bit(card);
}

void card_set_remove(CardSet* set, Card card) {
    if(card != CARD_JOKER)
        set->ranks[card_suit(card)] &= (uint16_t)~rank_bit(card);
    else if(set->jokers > 0)
        set->jokers--;
}

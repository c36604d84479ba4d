// Cards, and the two ways to hold several: a Hand to show, a CardSet to compute with.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// In display order. SUIT_NONE is a joker's suit, and also means "no trump".
enum { SUIT_SPADES, SUIT_HEARTS, SUIT_DIAMONDS, SUIT_CLUBS, SUIT_NONE };
#define SUIT_COUNT 4

// A rank from six to ten is its own number.
enum { RANK_SIX = 6, RANK_TEN = 10, RANK_JACK, RANK_QUEEN, RANK_KING, RANK_ACE };

// The suit in the high four bits and the rank in the low four. The two jokers are one value.
typedef uint8_t Card;
#define CARD_NONE 0
#define CARD_JOKER 0x40
#define JOKER_COUNT 2

Card card_make(uint8_t suit, uint8_t rank);
uint8_t card_suit(Card card); // SUIT_NONE for a joker
uint8_t card_rank(Card card); // 0 for a joker
// Whether the byte is a joker, or a six to an ace of one of the four suits.
bool card_is_valid(Card card);

#define HAND_CAPACITY 9

// Always in display order: jokers, then spades, hearts, diamonds and clubs, each high to low.
// Places from `count` on hold CARD_NONE.
typedef struct {
    uint8_t count;
    Card cards[HAND_CAPACITY];
} Hand;

// Both return false, and change nothing, if the hand is full or lacks the card.
bool hand_add(Hand* hand, Card card);
bool hand_remove(Hand* hand, Card card);

// Bit `rank` of ranks[suit] is set for each card held.
typedef struct {
    uint16_t ranks[SUIT_COUNT];
    uint16_t jokers; // how many
} CardSet;

// These take valid cards only.
CardSet card_set_of(const Card* cards, uint8_t count);
bool card_set_has(const CardSet* set, Card card);
void card_set_add(CardSet* set, Card card);
void card_set_remove(CardSet* set, Card card);

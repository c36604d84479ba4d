// Rule sets: the deck, the schedule of deals and the scoring, as constant data.
#pragma once

#include "game/card.h"

enum { RULES_FLIPPER, RULES_TRADITIONAL, RULES_38_CARD, RULES_COUNT };

// What a rule set may have besides its deck, schedule and prices. Ask with rules_have.
enum {
    TRAIT_FIRST_ACE = 1,        // cards go face up, and whoever gets the first ace deals first
    TRAIT_SKIPPED_JOKERS = 2,   // a joker turned for trump gives way to the next card, if any
    TRAIT_TRUMPABLE_DEMAND = 4, // a trump beats a joker that demands another suit
    TRAIT_PREMIUM = 8,          // a set with every bid made earns its best score once more
    TRAIT_NEIGHBOUR_PAYS = 16,  // the seat to the left of a premium loses as much
    TRAIT_MARKS = 32,           // a khishti costs a mark instead of points
};

// The mark that strikes out a score, and wipes the seat's marks.
#define MARKS_TO_STRIKE 3

// The whole game, or Quick Nines: its second set alone.
enum { FORMAT_PULKA, FORMAT_QUICK_NINES, FORMAT_COUNT };

#define SET_COUNT 4
#define DEAL_CAPACITY 26
#define DECK_CAPACITY 38

// The two penalties on offer for a khishti, in points lost.
#define KHISHTI_MILD 200
#define KHISHTI_HARSH 500

// A sweep is an exact bid of every trick; a khishti is a bid of one or more with none taken.
enum { OUTCOME_MISS, OUTCOME_EXACT, OUTCOME_SWEEP, OUTCOME_KHISHTI };

// cards[0] is the top. Places from `count` on are ignored.
typedef struct {
    uint8_t count;
    Card cards[DECK_CAPACITY];
} Deck;

// What the schedule says of one deal.
typedef struct {
    uint8_t size;  // cards in each hand, and so tricks
    uint8_t set;   // 0 to 3. Quick Nines is played as set 1
    uint8_t place; // within the set, from 0
    uint8_t left;  // deals of the set that come after this one
    uint8_t blind; // 1 if trump is named and bids are made before the hands are picked up
    uint8_t named; // 1 if the opener names trump, 0 if a card is turned
    uint8_t kept;  // 1 if the card turned is the dealer's last, and stays in the dealer's hand
} DealPlan;

// `rules` must be a RULES_*, `format` a FORMAT_*.
bool rules_have(uint8_t rules, uint8_t trait);
uint8_t rules_deal_count(uint8_t rules, uint8_t format);
// Deals count from 0. The plan of a deal past the end is all zeros.
DealPlan rules_deal_plan(uint8_t rules, uint8_t format, uint8_t deal);

// The rule set's cards, in display order.
Deck rules_deck(uint8_t rules);
// Whether `deck` holds exactly the rule set's cards, in any order.
bool rules_deck_is_valid(uint8_t rules, const Deck* deck);

uint8_t rules_outcome(uint8_t size, uint8_t bid, uint8_t took); // OUTCOME_*
// `khishti` is the points that one loses, unless the rules give a mark instead.
int16_t rules_score(uint8_t rules, uint8_t size, uint8_t bid, uint8_t took, uint16_t khishti);

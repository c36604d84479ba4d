#include "bots/tactics.h"

#include "bots/ranks.h"

// When cards are compared, a trump counts for this many ranks more.
#define TRUMP_RANKS 2

typedef enum { WEAKEST = -1, STRONGEST = 1 } Extreme;

// Fewer higher cards out make a card stronger, and its own rank breaks ties.
static int32_t strength(const Position* position, uint8_t suit, uint8_t rank) {
    int32_t steps = -ranks_count(ranks_above(position_rivals(position, suit), rank));
    if(suit == position->deal->trump) steps += TRUMP_RANKS;
    return steps * (RANK_ACE + 1) + rank;
}

// CARD_NONE if `cards` has nothing but jokers.
static Card pick(const Position* position, const CardSet* cards, Extreme extreme) {
    Card best = CARD_NONE;
    int32_t best_merit = INT32_MIN;
    for(uint8_t suit = 0; suit < SUIT_COUNT; suit++) {
        uint32_t ranks = cards->ranks[suit];
        if(!ranks) continue;
        uint8_t rank = extreme == STRONGEST ? ranks_highest(ranks) : ranks_lowest(ranks);
        int32_t merit = strength(position, suit, rank) * extreme;
        if(merit > best_merit) {
            best = card_make(suit, rank);
            best_merit = merit;
        }
    }
    return best;
}

static bool has_plain_card(const CardSet* cards) {
    return (cards->ranks[0] | cards->ranks[1] | cards->ranks[2] | cards->ranks[3]) != 0;
}

static bool is_top_card(const Position* position, Card card) {
    return !ranks_above(position_rivals(position, card_suit(card)), card_rank(card));
}

// A low joker wins if nobody follows, so it names the suit with the most cards out.
static Move low_joker(const Position* position) {
    uint8_t best = 0;
    for(uint8_t suit = 1; suit < SUIT_COUNT; suit++)
        if(ranks_count(position_rivals(position, suit)) >
           ranks_count(position_rivals(position, best)))
            best = suit;
    return move_joker(CALL_LOW, best);
}

// A demand draws the cards that stand over the hand's best one. Where it could be trumped, it asks
// for trumps.
Move tactics_high_joker(const Position* position) {
    const Deal* deal = position->deal;
    if(deal->trick.trumpable && deal->trump != SUIT_NONE)
        return move_joker(CALL_HIGH, deal->trump);
    Card best = pick(position, position->hand, STRONGEST);
    return move_joker(CALL_HIGH, best == CARD_NONE ? SUIT_SPADES : card_suit(best));
}

Move tactics_weakest_card(const Position* position) {
    CardSet legal =
        trick_legal_cards(&position->deal->trick, position->deal->trump, position->hand);
    if(!has_plain_card(&legal)) return low_joker(position);
    return move_card(pick(position, &legal, WEAKEST));
}

// Negative once the bid is overshot, when each further trick is worth a little again.
static int32_t tricks_needed(const Position* position) {
    return position->deal->bids[position->seat] - position->deal->took[position->seat];
}

// A joker is the one card that wins or loses at will, so it is kept until no trick can be spared.
static bool should_spend_joker(const Position* position) {
    return position->hand->jokers && tricks_needed(position) >= position_cards_left(position);
}

static Move lead_to_win(const Position* position) {
    Card best = pick(position, position->hand, STRONGEST);
    if(best == CARD_NONE) return tactics_high_joker(position);
    if(is_top_card(position, best)) return move_card(best);
    if(should_spend_joker(position)) return tactics_high_joker(position);

    CardSet side = *position->hand;
    if(position->deal->trump != SUIT_NONE) side.ranks[position->deal->trump] = 0;
    if(!has_plain_card(&side)) return move_card(best);
    return move_card(pick(position, &side, STRONGEST));
}

// The legal cards of a follower, but for jokers, by whether they would be winning the trick.
typedef struct {
    CardSet winners;
    CardSet losers;
} Choice;

static Choice follower_choice(const Position* position) {
    const Trick* trick = &position->deal->trick;
    uint8_t trump = position->deal->trump;
    Choice choice = {.losers = trick_legal_cards(trick, trump, position->hand)};
    for(uint8_t suit = 0; suit < SUIT_COUNT; suit++) {
        if(suit != trick->suit && suit != trump) continue;
        while(choice.losers.ranks[suit]) {
            uint8_t rank = ranks_highest(choice.losers.ranks[suit]);
            if(!trick_would_win(trick, trump, move_card(card_make(suit, rank)))) break;
            choice.losers.ranks[suit] ^= (uint16_t)(1u << rank);
            choice.winners.ranks[suit] |= (uint16_t)(1u << rank);
        }
    }
    return choice;
}

static bool plays_last(const Position* position) {
    return position->deal->trick.count == SEAT_COUNT - 1;
}

static Move follow_to_win(const Position* position, const Choice* choice) {
    if(has_plain_card(&choice->winners)) {
        bool ruffs = !choice->winners.ranks[position->deal->trick.suit];
        bool cheaply = ruffs || plays_last(position);
        return move_card(pick(position, &choice->winners, cheaply ? WEAKEST : STRONGEST));
    }
    if(!has_plain_card(&choice->losers) || should_spend_joker(position))
        return tactics_high_joker(position);
    return move_card(pick(position, &choice->losers, WEAKEST));
}

static Move follow_to_lose(const Position* position, const Choice* choice) {
    if(has_plain_card(&choice->losers))
        return move_card(pick(position, &choice->losers, STRONGEST));
    if(position->hand->jokers) return low_joker(position);
    // Somebody later may yet beat a small card.
    return move_card(pick(position, &choice->winners, WEAKEST));
}

Move tactics_card(const Position* position) {
    bool wants_trick = tricks_needed(position) != 0;
    if(position->deal->trick.count == 0)
        return wants_trick ? lead_to_win(position) : tactics_weakest_card(position);
    Choice choice = follower_choice(position);
    return wants_trick ? follow_to_win(position, &choice) : follow_to_lose(position, &choice);
}

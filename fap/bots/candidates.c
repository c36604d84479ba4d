#include "bots/candidates.h"

#include "bots/normal.h"
#include "bots/ranks.h"

// Bids further than this from Normal's are not tried.
#define BID_REACH 2

static void add(Candidates* list, Move move) {
    list->moves[list->count++] = move;
}

static void add_trumps(Candidates* list) {
    for(uint8_t suit = 0; suit <= SUIT_NONE; suit++)
        if(suit != list->moves[0].suit) add(list, move_trump(suit));
}

static void add_bids(Candidates* list, const Deal* deal) {
    int32_t usual = list->moves[0].bid;
    for(int32_t bid = usual - BID_REACH; bid <= usual + BID_REACH; bid++)
        if(bid >= 0 && bid <= deal->plan.size && bid != usual && bid != deal_barred_bid(deal))
            add(list, move_bid((uint8_t)bid));
}

// The ranks of `suit` that a card of the hand may still have to be compared with.
static uint32_t ranks_that_matter(const Position* position, uint8_t suit) {
    const Trick* trick = &position->deal->trick;
    uint32_t ranks = position_rivals(position, suit);
    if(trick->count > 0 && card_suit(trick->cards[trick->winner]) == suit)
        ranks |= 1u << card_rank(trick->cards[trick->winner]);
    return ranks;
}

// Cards with nothing that matters between them are as good as each other, so one stands for all.
static void add_suit(Candidates* list, const Position* position, uint8_t suit, uint32_t legal) {
    uint32_t dividers = ranks_that_matter(position, suit);
    Card usual = list->moves[0].card;
    while(legal) {
        uint8_t rank = ranks_lowest(legal);
        uint32_t above = ranks_above(dividers, rank);
        uint32_t rest = above ? ranks_above(legal, ranks_lowest(above)) : 0;
        uint32_t equals = legal & ~rest;
        if(card_suit(usual) != suit || !(equals & 1u << card_rank(usual)))
            add(list, move_card(card_make(suit, rank)));
        legal = rest;
    }
}

static void add_jokers(Candidates* list, bool leading) {
    Move usual = list->moves[0];
    for(uint8_t call = CALL_HIGH; call <= CALL_LOW; call++)
        for(uint8_t suit = 0; suit < (leading ? SUIT_COUNT : 1); suit++)
            if(usual.call != call || (leading && usual.suit != suit))
                add(list, move_joker(call, suit));
}

static void add_cards(Candidates* list, const Position* position) {
    const Deal* deal = position->deal;
    CardSet legal = trick_legal_cards(&deal->trick, deal->trump, position->hand);
    for(uint8_t suit = 0; suit < SUIT_COUNT; suit++)
        add_suit(list, position, suit, legal.ranks[suit]);
    if(legal.jokers) add_jokers(list, deal->trick.count == 0);
}

void candidates_list(Candidates* list, const Position* position, uint8_t phase) {
    list->count = 0;
    add(list, normal_move(position, phase));
    if(phase == PHASE_PLAY) {
        add_cards(list, position);
    } else if(position->deal->plan.blind) {
        return; // every blind hand is the same, and Normal's choice was fitted to it
    } else if(phase == PHASE_BID) {
        add_bids(list, position->deal);
    } else {
        add_trumps(list);
    }
}

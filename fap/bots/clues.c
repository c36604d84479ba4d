#include "bots/clues.h"

#include "bots/ranks.h"

#define ALL_RANKS 0xFFFFu

static void note_lacking(CardSet* lacking, const Trick* before, uint8_t trump, Card card) {
    uint8_t suit = card_suit(card);
    if(before->count == 0) return;
    if(suit != before->suit) {
        lacking->ranks[before->suit] = ALL_RANKS;
        if(trump != SUIT_NONE && suit != trump) lacking->ranks[trump] = ALL_RANKS;
    } else if(trick_has_demand(before)) {
        lacking->ranks[suit] |= (uint16_t)ranks_above(ALL_RANKS, card_rank(card));
    }
}

static uint32_t winning_ranks(const Trick* before, uint8_t trump, uint8_t suit) {
    uint32_t ranks = 0;
    for(uint8_t rank = RANK_SIX; rank <= RANK_ACE; rank++)
        if(trick_would_win(before, trump, move_card(card_make(suit, rank)))) ranks |= 1u << rank;
    return ranks;
}

// The ranks of the card's own suit that would have served better.
static uint32_t better_ranks(const Trick* before, uint8_t trump, Card card, bool wanted_trick) {
    uint8_t suit = card_suit(card), rank = card_rank(card);
    if(suit == before->suit && trick_has_demand(before)) return 0; // there was no choice
    uint32_t winning = winning_ranks(before, trump, suit);
    uint32_t above = ranks_above(ALL_RANKS, rank), below = (1u << rank) - 1;
    if(!(winning & 1u << rank)) return wanted_trick ? winning | below : above & ~winning;
    if(!wanted_trick) return below;
    bool any_would_do = before->count == SEAT_COUNT - 1 || (before->count && suit != before->suit);
    return any_would_do ? winning & below : above;
}

// `took` is as it stood when the trick was led.
static void read_trick(Clues* clues, const Deal* deal, const Trick* trick, const uint8_t* took) {
    Trick before = trick_start(trick->leader);
    before.trumpable = trick->trumpable;
    while(before.count < trick->count) {
        uint8_t seat = trick_turn(&before);
        Move move = trick_move(trick, seat);
        Clues* own = &clues[seat];
        card_set_add(&own->played, move.card);
        // A joker shows nothing, since it may be played at any time.
        if(move.card != CARD_JOKER) {
            note_lacking(&own->lacking, &before, deal->trump, move.card);
            own->doubtful.ranks[card_suit(move.card)] |= (uint16_t)better_ranks(
                &before, deal->trump, move.card, took[seat] != deal->bids[seat]);
        }
        trick_play(&before, deal->trump, move);
    }
}

void clues_gather(Clues* clues, const Deal* deal) {
    uint8_t took[SEAT_COUNT] = {0};
    for(uint8_t i = 0; i < deal->collected; i++) {
        read_trick(clues, deal, &deal->past[i], took);
        took[deal->past[i].winner]++;
    }
    read_trick(clues, deal, &deal->trick, took);
}

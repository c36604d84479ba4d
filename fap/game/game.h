// A game of Joker, as plain data with no padding: its bytes mean the same on every machine.
//
// Read the fields freely, and change them through the functions. A function that returns false
// has changed nothing. The game never shuffles and never moves by itself:
//
//   PHASE_DRAW     game_draw       -> PHASE_DEAL
//   PHASE_DEAL     game_deal       -> PHASE_TRUMP if the opener names trump, else PHASE_BID
//   PHASE_TRUMP    game_move       -> PHASE_BID
//   PHASE_BID      game_move x 4   -> PHASE_PLAY
//   PHASE_PLAY     game_move x 4   -> PHASE_COLLECT
//   PHASE_COLLECT  game_collect    -> PHASE_PLAY, or PHASE_SCORED after the last trick
//   PHASE_SCORED   game_next_deal  -> PHASE_DEAL, or PHASE_OVER after the last deal
#pragma once

#include "game/rules.h"
#include "game/trick.h"

enum {
    PHASE_DEAL,
    PHASE_TRUMP,
    PHASE_BID,
    PHASE_PLAY,
    PHASE_COLLECT,
    PHASE_SCORED,
    PHASE_OVER,
    PHASE_DRAW
};

#define BID_NONE 255

// All that the whole table knows of the deal in hand. In PHASE_DEAL only `plan` and `dealer` say
// anything yet; in PHASE_SCORED and PHASE_OVER it still describes the deal that has just ended.
typedef struct {
    uint16_t khishti; // the points that a khishti loses in this deal; 0 under TRAIT_MARKS
    DealPlan plan;
    uint8_t dealer;
    Card turned;              // the card that gave trump; CARD_NONE if the opener names it
    uint8_t skipped;          // jokers turned before `turned`, which stay out of play too
    uint8_t trump;            // a suit or SUIT_NONE; settled from PHASE_BID on
    uint8_t bids[SEAT_COUNT]; // BID_NONE until made
    uint8_t took[SEAT_COUNT]; // a trick counts from its fourth card, before it is collected
    uint8_t collected;        // how many of `past` are filled
    Trick trick;              // on the table; in PHASE_COLLECT it is full and has its winner
    Trick past[HAND_CAPACITY];
} Deal;

// One seat's line of a finished deal.
typedef struct {
    int16_t score; // as it was made, even if struck since
    uint8_t bid;
    uint8_t took;
    uint8_t outcome;   // OUTCOME_*. Under TRAIT_MARKS each OUTCOME_KHISHTI is a mark
    uint8_t struck_by; // 0 while the score counts; else the deal that struck it, counting from 1
} SeatResult;

// One seat's line of a finished set. Zeros until the set ends, and in rules without premiums.
typedef struct {
    int16_t premium; // gained
    int16_t paid;    // lost, for the premium of the seat to the right
} SetResult;

typedef struct {
    int32_t totals[SEAT_COUNT];                    // of scores not struck, and of `sets`
    SeatResult results[DEAL_CAPACITY][SEAT_COUNT]; // [deal][seat], for the first `finished` deals
    SetResult sets[SET_COUNT][SEAT_COUNT];         // [plan.set][seat]
    Deal deal;
    Hand hands[SEAT_COUNT];
    Deck draw; // the cards turned to find the first dealer, from South on; the last is the ace
    uint8_t marks[SEAT_COUNT]; // 0 to 2
    uint8_t rules;             // RULES_*
    uint8_t format;            // FORMAT_*
    uint8_t phase;             // PHASE_*
    uint8_t turn;              // who game_move is for; SEAT_NONE in the phases that take no move
    uint8_t deal_index;        // of `deal`, from 0
    uint8_t deal_count;        // in the whole game
    uint8_t finished;          // deals scored so far
    uint8_t unused[2];         // zero, in place of padding
} Game;

// Begins a game in PHASE_DEAL; or, under TRAIT_FIRST_ACE, in PHASE_DRAW, where `first_dealer` has
// no say. False if an argument is out of range.
bool game_start(Game* game, uint8_t rules, uint8_t format, uint8_t first_dealer);
// Turns `deck` up from the top, clockwise from South, until an ace names the first dealer. False
// unless the deck is valid.
bool game_draw(Game* game, const Deck* deck);
// Gives out `deck` from the top, one card at a time, clockwise from the opener; the next card is
// the turned one, or the last one given if plan.kept. False unless the deck is valid and `khishti`
// is KHISHTI_MILD or KHISHTI_HARSH.
bool game_deal(Game* game, const Deck* deck, uint16_t khishti);
// Makes a move for `seat`. False if it is not that seat's turn, or the move is illegal.
bool game_move(Game* game, uint8_t seat, Move move);
// Clears the finished trick away, and scores the deal if it was the last.
bool game_collect(Game* game);
bool game_next_deal(Game* game);

bool game_move_is_legal(const Game* game, uint8_t seat, Move move);
// Whether the seat whose turn it is holds `card` and may play it. False outside PHASE_PLAY.
bool game_card_is_legal(const Game* game, Card card);
// Whether the hands of a blind deal are still face down: nobody may see even their own.
bool game_hands_unseen(const Game* game);
// The seat in `place`, 0 being the best: by total, and of equal totals the lower seat first.
uint8_t game_seat_in_place(const Game* game, uint8_t place);

// The seat left of the dealer, which names trump, bids first and leads the first trick.
uint8_t deal_opener(const Deal* deal);
// The sum of the bids made so far. Above plan.size the table is over-bid, below it under-bid.
uint8_t deal_bid_sum(const Deal* deal);
// What the dealer may not bid, while the dealer alone has yet to bid; otherwise BID_NONE.
uint8_t deal_barred_bid(const Deal* deal);

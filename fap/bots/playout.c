#include "bots/playout.h"

#include <string.h>

#include "bots/normal.h"
#include "bots/stakes.h"

// A Game would do, but it is six times the size, and checks every move.
typedef struct {
    Deal deal;
    CardSet hands[SEAT_COUNT];
    CardSet live;
    uint8_t phase;
    uint8_t turn;
} Playout;

static void play_card(Playout* playout, Move move) {
    Deal* deal = &playout->deal;
    card_set_remove(&playout->hands[playout->turn], move.card);
    card_set_remove(&playout->live, move.card);
    trick_play(&deal->trick, deal->trump, move);
    if(deal->trick.count == SEAT_COUNT) {
        deal->took[deal->trick.winner]++;
        deal->collected++;
        deal->trick = trick_after(&deal->trick);
    }
    playout->turn = trick_turn(&deal->trick);
}

static void make_move(Playout* playout, Move move) {
    Deal* deal = &playout->deal;
    if(move.kind == MOVE_CARD) {
        play_card(playout, move);
    } else if(move.kind == MOVE_BID) {
        deal->bids[playout->turn] = move.bid;
        if(playout->turn == deal->dealer) playout->phase = PHASE_PLAY;
        playout->turn = seat_after(playout->turn, 1);
    } else {
        deal->trump = move.suit;
        playout->phase = PHASE_BID;
    }
}

int32_t
playout_margin(const SeatView* view, const CardSet* hands, const CardSet* live, Move move) {
    Playout playout = {
        .deal = view->deal, .live = *live, .phase = view->phase, .turn = view->seat};
    memcpy(playout.hands, hands, sizeof playout.hands);
    make_move(&playout, move);
    while(playout.deal.collected < playout.deal.plan.size) {
        Position position = {
            .deal = &playout.deal,
            .hand = &playout.hands[playout.turn],
            .live = &playout.live,
            .seat = playout.turn,
        };
        make_move(&playout, normal_move(&position, playout.phase));
    }
    return stakes_margin(view, &playout.deal);
}

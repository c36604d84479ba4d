#include "game/ledger.h"

static uint8_t first_of_set(const Game* game) {
    return game->deal_index - game->deal.plan.place;
}

uint8_t ledger_best_deal(const Game* game, uint8_t seat) {
    uint8_t best = DEAL_NONE;
    int16_t best_score = 0;
    for(uint8_t deal = first_of_set(game); deal < game->finished; deal++) {
        const SeatResult* result = &game->results[deal][seat];
        if(result->struck_by || result->score <= best_score) continue;
        best = deal;
        best_score = result->score;
    }
    return best;
}

bool ledger_is_faultless(const Game* game, uint8_t seat) {
    for(uint8_t deal = first_of_set(game); deal < game->finished; deal++)
        if(game->results[deal][seat].took != game->results[deal][seat].bid) return false;
    return true;
}

uint8_t ledger_struck_deal(const Game* game, uint8_t seat, uint8_t deal) {
    for(uint8_t earlier = 0; earlier < game->finished; earlier++)
        if(game->results[earlier][seat].struck_by == deal + 1) return earlier;
    return DEAL_NONE;
}

static void give_mark(Game* game, uint8_t seat) {
    if(++game->marks[seat] < MARKS_TO_STRIKE) return;
    game->marks[seat] = 0;
    uint8_t best = ledger_best_deal(game, seat);
    if(best == DEAL_NONE) return;
    game->results[best][seat].struck_by = game->finished;
    game->totals[seat] -= game->results[best][seat].score;
}

// A bid that is made always scores, so a faultless seat has a best deal.
static void give_premium(Game* game, uint8_t seat) {
    SetResult* set = game->sets[game->deal.plan.set];
    int16_t premium = game->results[ledger_best_deal(game, seat)][seat].score;
    set[seat].premium = premium;
    game->totals[seat] += premium;
    if(!rules_have(game->rules, TRAIT_NEIGHBOUR_PAYS)) return;
    uint8_t neighbour = seat_after(seat, 1);
    set[neighbour].paid = premium;
    game->totals[neighbour] -= premium;
}

void ledger_enter_deal(Game* game) {
    const Deal* deal = &game->deal;
    uint8_t size = deal->plan.size;
    bool marks = rules_have(game->rules, TRAIT_MARKS);
    bool premiums = rules_have(game->rules, TRAIT_PREMIUM) && deal->plan.left == 0;
    game->finished++;
    for(uint8_t seat = 0; seat < SEAT_COUNT; seat++) {
        SeatResult* result = &game->results[game->deal_index][seat];
        result->bid = deal->bids[seat];
        result->took = deal->took[seat];
        result->outcome = rules_outcome(size, result->bid, result->took);
        result->score = rules_score(game->rules, size, result->bid, result->took, deal->khishti);
        game->totals[seat] += result->score;
        if(marks && result->outcome == OUTCOME_KHISHTI) give_mark(game, seat);
        if(premiums && ledger_is_faultless(game, seat)) give_premium(game, seat);
    }
}

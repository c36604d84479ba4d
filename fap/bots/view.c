#include "bots/view.h"

#include "game/ledger.h"

static Standing standing_of(const Game* game, uint8_t seat) {
    uint8_t best = ledger_best_deal(game, seat);
    return (Standing){
        .best = best == DEAL_NONE ? 0 : game->results[best][seat].score,
        .in_running = rules_have(game->rules, TRAIT_PREMIUM) && ledger_is_faultless(game, seat),
        .marks = game->marks[seat],
    };
}

void view_from_game(SeatView* view, const Game* game, uint8_t seat) {
    view->deal = game->deal;
    for(uint8_t other = 0; other < SEAT_COUNT; other++)
        view->standings[other] = standing_of(game, other);
    view->hand = game_hands_unseen(game) ? (Hand){0} : game->hands[seat];
    view->rules = game->rules;
    view->phase = game->phase;
    view->seat = seat;
    view->turn = game->turn;
}

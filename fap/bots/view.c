#include "bots/view.h"

void view_from_game(SeatView* view, const Game* game, uint8_t seat) {
    view->deal = game->deal;
    view->hand = game_hands_unseen(game) ? (Hand){0} : game->hands[seat];
    view->rules = game->rules;
    view->phase = game->phase;
    view->seat = seat;
    view->turn = game->turn;
}

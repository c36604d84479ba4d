#include "ui/deal_summary.h"

#include "game/ledger.h"

bool deal_summary_gave_mark(const Game* game, uint8_t seat) {
    return rules_have(game->rules, TRAIT_MARKS) &&
           game->results[game->finished - 1][seat].outcome == OUTCOME_KHISHTI;
}

int deal_summary_struck(const Game* game, uint8_t seat) {
    uint8_t deal = ledger_struck_deal(game, seat, game->finished - 1);
    return deal == DEAL_NONE ? 0 : game->results[deal][seat].score;
}

// Not game->deal.plan, which is already the next deal's while its deck is awaited.
SetResult deal_summary_premium(const Game* game, uint8_t seat) {
    return game->sets[rules_deal_plan(game->rules, game->format, game->finished - 1).set][seat];
}

bool deal_summary_has(const Game* game, uint8_t screen) {
    if(game->finished == 0) return false;
    for(uint8_t seat = 0; seat < SEAT_COUNT; seat++) {
        if(screen == SCREEN_MARKS && deal_summary_gave_mark(game, seat)) return true;
        if(screen == SCREEN_PREMIUM && deal_summary_premium(game, seat).premium > 0) return true;
    }
    return screen == SCREEN_RESULT;
}

int32_t deal_summary_total(const Game* game, uint8_t seat, uint8_t screen) {
    int32_t total = game->totals[seat];
    if(screen >= SCREEN_PREMIUM) return total;
    SetResult set = deal_summary_premium(game, seat);
    total += set.paid - set.premium;
    return screen == SCREEN_MARKS ? total : total + deal_summary_struck(game, seat);
}

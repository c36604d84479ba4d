#include "bots/bot.h"

#include <string.h>

#include "bots/normal.h"

void bot_start(Bot* bot, const SeatView* view, uint8_t level, uint32_t seed) {
    memset(bot, 0, sizeof *bot);
    bot->view = *view;
    bot->level = level;
    bot->rng = rng_start(seed);
    bot->done = view->turn != view->seat;
}

bool bot_think(Bot* bot, uint32_t work) {
    (void)work;
    if(bot->done) return true;
    const SeatView* view = &bot->view;
    CardSet hand = card_set_of(view->hand.cards, view->hand.count);
    CardSet live = view_live_cards(view);
    Outlook outlook = {.deal = &view->deal, .hand = &hand, .live = &live, .seat = view->seat};
    bot->move = normal_move(&outlook, view->phase);
    bot->done = true;
    return true;
}

Move bot_move(const Bot* bot) {
    return bot->done ? bot->move : (Move){0};
}

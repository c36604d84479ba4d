#include "bots/bot.h"

#include <string.h>

#include "bots/easy.h"
#include "bots/normal.h"

static void decide(Bot* bot, Move move) {
    bot->move = move;
    bot->done = true;
}

void bot_start(Bot* bot, const SeatView* view, uint8_t level, uint32_t seed) {
    memset(bot, 0, sizeof *bot);
    bot->view = *view;
    bot->level = level;
    bot->rng = rng_start(seed);
    bot->done = view->turn != view->seat;
}

// Easy and Normal decide here and now; Hard sets up its search.
static void look_at_the_table(Bot* bot) {
    const SeatView* view = &bot->view;
    CardSet hand = card_set_of(view->hand.cards, view->hand.count);
    CardSet live = view_live_cards(view);
    Position position = {.deal = &view->deal, .hand = &hand, .live = &live, .seat = view->seat};
    if(bot->level == BOT_HARD)
        search_start(&bot->search, view, &position, &bot->rng);
    else if(bot->level == BOT_EASY)
        decide(bot, easy_move(&position, view->phase, &bot->rng));
    else
        decide(bot, normal_move(&position, view->phase));
    bot->begun = true;
}

bool bot_think(Bot* bot, uint32_t work) {
    if(!bot->done && !bot->begun) look_at_the_table(bot);
    if(bot->done) return true;

    // `<=`, so that even no work at all makes progress.
    for(uint32_t spent = 0; spent <= work && !search_is_done(&bot->search);)
        spent += search_step(&bot->search, &bot->view, &bot->rng);
    if(search_is_done(&bot->search)) decide(bot, search_best(&bot->search));
    return bot->done;
}

Move bot_move(const Bot* bot) {
    return bot->move;
}

// The arena's table: plays one pulka between four players. tools/arena.py compiles and calls it.
#include "bots/bot.h"

// The bots' levels, and then a player that picks any legal move.
enum { PLAYER_RANDOM = BOT_LEVEL_COUNT };

// tools/arena.py declares this too.
typedef struct {
    int32_t total;
    int32_t deals;
    int32_t exact; // sweeps included
    int32_t khishti;
    int32_t won;
} Tally;

static Move any_move(const Game* game, Rng* rng) {
    if(game->phase == PHASE_TRUMP) return move_trump((uint8_t)rng_below(rng, SUIT_NONE + 1));
    if(game->phase == PHASE_BID)
        return move_bid((uint8_t)rng_below(rng, game->deal.plan.size + 1u));

    const Hand* hand = &game->hands[game->turn];
    Card card = hand->cards[rng_below(rng, hand->count)];
    if(card != CARD_JOKER) return move_card(card);
    uint8_t call = rng_below(rng, 2) ? CALL_HIGH : CALL_LOW;
    return move_joker(call, (uint8_t)rng_below(rng, SUIT_COUNT));
}

static Move random_move(const Game* game, Rng* rng) {
    for(;;) {
        Move move = any_move(game, rng);
        if(game_move_is_legal(game, game->turn, move)) return move;
    }
}

static Move thought_move(const Game* game, uint8_t level, Rng* rng) {
    SeatView view;
    Bot bot;
    view_from_game(&view, game, game->turn);
    bot_start(&bot, &view, level, rng_next(rng));
    while(!bot_think(&bot, BOT_SLICE)) {
    }
    return bot_move(&bot);
}

// The deck and each seat have a generator of their own, so that who sits where changes no deal.
typedef struct {
    Game game;
    Rng deck_rng;
    Rng seat_rngs[SEAT_COUNT];
    const uint8_t* players;
} Match;

static bool take_turn(Match* match) {
    Game* game = &match->game;
    uint8_t player = match->players[game->turn];
    Rng* rng = &match->seat_rngs[game->turn];
    Move move = player == PLAYER_RANDOM ? random_move(game, rng) : thought_move(game, player, rng);
    return game_move(game, game->turn, move);
}

static bool advance(Match* match) {
    Game* game = &match->game;
    if(game->phase == PHASE_COLLECT) return game_collect(game);
    if(game->phase == PHASE_SCORED) return game_next_deal(game);
    if(game->turn != SEAT_NONE) return take_turn(match);
    Deck deck = shuffle_deck(&match->deck_rng, game->rules);
    if(game->phase == PHASE_DRAW) return game_draw(game, &deck);
    return game_deal(game, &deck, KHISHTI_MILD);
}

static Tally tally_of(const Game* game, uint8_t seat) {
    Tally tally = {
        .total = game->totals[seat],
        .deals = game->finished,
        .won = game_seat_in_place(game, 0) == seat,
    };
    for(uint8_t deal = 0; deal < game->finished; deal++) {
        uint8_t outcome = game->results[deal][seat].outcome;
        tally.exact += outcome == OUTCOME_EXACT || outcome == OUTCOME_SWEEP;
        tally.khishti += outcome == OUTCOME_KHISHTI;
    }
    return tally;
}

// `players` and `tallies` are by seat. False if the game refused a move.
bool arena_play(uint8_t rules, uint32_t seed, const uint8_t* players, Tally* tallies) {
    Match match = {.deck_rng = rng_start(seed), .players = players};
    for(uint8_t seat = 0; seat < SEAT_COUNT; seat++)
        match.seat_rngs[seat] = rng_start(rng_next(&match.deck_rng));
    uint8_t dealer = (uint8_t)rng_below(&match.deck_rng, SEAT_COUNT);
    if(!game_start(&match.game, rules, FORMAT_PULKA, dealer)) return false;

    while(match.game.phase != PHASE_OVER)
        if(!advance(&match)) return false;
    for(uint8_t seat = 0; seat < SEAT_COUNT; seat++)
        tallies[seat] = tally_of(&match.game, seat);
    return true;
}

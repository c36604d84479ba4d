// Plays seeded games and checks what must hold in every state. test_rules_soak.py builds and runs
// it:
//
//   rules_soak RULES GAMES CORRUPTIONS
//
// With CORRUPTIONS above 0, that many damaged copies of each state go to game_is_possible too, and
// those that it accepts are played on. The counts that it prints show what the games met with.
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bots/bot.h"
#include "game/possible.h"

// game_is_possible costs as much as a deal, so it sees one state in this many.
#define POSSIBLE_ODDS 64

static struct {
    long games, premiums, strikes, refused, accepted;
} counts;

#define REQUIRE(holds) require(holds, #holds)

static void require(bool holds, const char* claim) {
    if(holds) return;
    fprintf(stderr, "in the game of seed %ld, not so: %s\n", counts.games, claim);
    exit(1);
}

static void take(CardSet* deck, Card card) {
    if(card == CARD_NONE) return;
    REQUIRE(card_is_valid(card) && card_set_has(deck, card));
    card_set_remove(deck, card);
}

// No card is in two places, and each seat has played or holds as many as it was dealt.
static void check_cards(const Game* game, CardSet deck) {
    const Deal* deal = &game->deal;
    int tricks = 0;
    for(int seat = 0; seat < SEAT_COUNT; seat++) {
        const Hand* hand = &game->hands[seat];
        for(int i = 0; i < hand->count; i++)
            take(&deck, hand->cards[i]);
        for(int i = 0; i < deal->collected; i++)
            take(&deck, deal->past[i].cards[seat]);
        take(&deck, deal->trick.cards[seat]);
        int played = deal->collected + (deal->trick.cards[seat] != CARD_NONE);
        REQUIRE(hand->count + played == deal->plan.size);
        tricks += deal->took[seat];
    }
    if(!deal->plan.kept) take(&deck, deal->turned);
    for(int i = 0; i < deal->skipped; i++)
        take(&deck, CARD_JOKER);
    REQUIRE(tricks == deal->collected + (game->phase == PHASE_COLLECT));
}

static void check_column(const Game* game, uint8_t seat) {
    int total = 0, khishtis = 0, strikes = 0;
    for(int deal = 0; deal < game->finished; deal++) {
        const SeatResult* result = &game->results[deal][seat];
        if(!result->struck_by) total += result->score;
        strikes += result->struck_by != 0;
        khishtis += result->bid > 0 && result->took == 0;
    }
    for(int set = 0; set < SET_COUNT; set++) {
        const SetResult* line = &game->sets[set][seat];
        int premium_to_the_right = game->sets[set][seat_after(seat, SEAT_COUNT - 1)].premium;
        REQUIRE(line->paid == (game->rules == RULES_38_CARD ? premium_to_the_right : 0));
        total += line->premium - line->paid;
    }
    REQUIRE(total == game->totals[seat]);
    int marks = game->rules == RULES_38_CARD ? khishtis : 0;
    REQUIRE(game->marks[seat] == marks % 3 && strikes <= marks / 3);
}

static void check_state(const Game* game, const CardSet* deck) {
    if(game->phase == PHASE_DRAW || game->phase == PHASE_DEAL) return;
    check_cards(game, *deck);
    if(game->phase != PHASE_SCORED) return;
    REQUIRE(deal_bid_sum(&game->deal) != game->deal.plan.size);
    for(uint8_t seat = 0; seat < SEAT_COUNT; seat++)
        check_column(game, seat);
}

// Often out of range, or a card that the rules forbid.
static Move wild_move(const Game* game, Rng* rng) {
    const Hand* hand = &game->hands[game->turn];
    return (Move){
        .kind = game->phase == PHASE_PLAY ? MOVE_CARD : rng_below(rng, MOVE_CARD + 2),
        .bid = rng_below(rng, HAND_CAPACITY + 2),
        .card = hand->cards[rng_below(rng, hand->count)],
        .call = rng_below(rng, CALL_LOW + 2),
        .suit = rng_below(rng, SUIT_NONE + 2),
    };
}

static void move_at_random(Game* game, Rng* rng) {
    const Game before = *game;
    while(!game_move(game, game->turn, wild_move(game, rng)))
        REQUIRE(memcmp(game, &before, sizeof before) == 0);
}

static void move_as_bot(Game* game, uint8_t level, Rng* rng) {
    SeatView view;
    Bot bot;
    view_from_game(&view, game, game->turn);
    bot_start(&bot, &view, level, rng_next(rng));
    while(!bot_think(&bot, BOT_SLICE)) {
    }
    REQUIRE(game_move(game, game->turn, bot_move(&bot)));
}

// South and West play at random, North is Easy, and East is Normal, and now and then Hard.
static void advance(Game* game, Rng* rng) {
    if(game->turn == SEAT_EAST) {
        move_as_bot(game, rng_below(rng, 1000) ? BOT_NORMAL : BOT_HARD, rng);
    } else if(game->turn == SEAT_NORTH) {
        move_as_bot(game, BOT_EASY, rng);
    } else if(game->turn != SEAT_NONE) {
        move_at_random(game, rng);
    } else if(!game_collect(game) && !game_next_deal(game)) {
        Deck deck = shuffle_deck(rng, game->rules);
        uint16_t khishti = rng_below(rng, 2) ? KHISHTI_MILD : KHISHTI_HARSH;
        REQUIRE(game_draw(game, &deck) || game_deal(game, &deck, khishti));
    }
}

static CardSet whole_deck(uint8_t rules) {
    Deck deck = rules_deck(rules);
    return card_set_of(deck.cards, deck.count);
}

// Small values are the likeliest to pass for true ones, and what follows the sheet steers the
// check.
static void corrupt(Game* game, Rng* rng) {
    uint32_t from = rng_below(rng, 4) ? offsetof(Game, deal) : 0;
    for(uint32_t bytes = 1u << rng_below(rng, 4); bytes > 0; bytes--) {
        uint32_t offset = from + rng_below(rng, sizeof *game - from);
        ((uint8_t*)game)[offset] = rng_below(rng, 2u << rng_below(rng, 8));
    }
}

static void try_corruption(const Game* sound, Rng* rng) {
    Game game = *sound;
    corrupt(&game, rng);
    if(memcmp(&game, sound, sizeof game) == 0) return;
    if(!game_is_possible(&game)) {
        counts.refused++;
        return;
    }
    counts.accepted++;
    CardSet deck = whole_deck(game.rules);
    for(; game.phase != PHASE_OVER && game.deal_index == sound->deal_index; advance(&game, rng))
        check_state(&game, &deck);
    REQUIRE(game_is_possible(&game));
}

static void count_events(const Game* game) {
    for(int seat = 0; seat < SEAT_COUNT; seat++) {
        for(int set = 0; set < SET_COUNT; set++)
            counts.premiums += game->sets[set][seat].premium > 0;
        for(int deal = 0; deal < game->finished; deal++)
            counts.strikes += game->results[deal][seat].struck_by > 0;
    }
}

static void play(uint8_t rules, uint32_t seed, int corruptions) {
    Rng rng = rng_start(seed);
    CardSet deck = whole_deck(rules);
    Game game;
    REQUIRE(game_start(&game, rules, FORMAT_PULKA, seed % SEAT_COUNT));
    for(; game.phase != PHASE_OVER; advance(&game, &rng)) {
        check_state(&game, &deck);
        if(rng_below(&rng, POSSIBLE_ODDS) == 0) REQUIRE(game_is_possible(&game));
        for(int i = 0; i < corruptions; i++)
            try_corruption(&game, &rng);
    }
    REQUIRE(game.finished == (rules == RULES_38_CARD ? 26 : 24) && game_is_possible(&game));
    count_events(&game);
}

int main(int count, char** arguments) {
    REQUIRE(count == 4);
    for(; counts.games < atoi(arguments[2]); counts.games++)
        play(atoi(arguments[1]), counts.games, atoi(arguments[3]));
    printf(
        "{\"games\": %ld, \"premiums\": %ld, \"strikes\": %ld, \"refused\": %ld, "
        "\"accepted\": %ld}\n",
        counts.games, counts.premiums, counts.strikes, counts.refused, counts.accepted);
    return 0;
}

// A new game is led along the history that the suspect one claims, and must come out the same. So
// no rule is stated twice, and a refused step needs no handling: it leaves the two unequal.
#include "game/possible.h"

#include <string.h>

#include "game/ledger.h"

static void put(Deck* deck, Card card) {
    if(deck->count < DECK_CAPACITY) deck->cards[deck->count++] = card;
}

// Puts the rule set's other cards underneath. A deck that is wrong already stays wrong.
static void complete(Deck* deck, uint8_t rules) {
    CardSet present = {0};
    for(uint8_t i = 0; i < deck->count; i++)
        if(card_is_valid(deck->cards[i])) card_set_add(&present, deck->cards[i]);
    Deck whole = rules_deck(rules);
    for(uint8_t i = 0; i < whole.count; i++) {
        if(!card_set_has(&present, whole.cards[i])) put(deck, whole.cards[i]);
        card_set_remove(&present, whole.cards[i]);
    }
}

static void replay_draw(Game* replay, const Game* game) {
    Deck deck = game->draw;
    if(deck.count > DECK_CAPACITY) return;
    complete(&deck, replay->rules);
    game_draw(replay, &deck);
}

// Of an earlier deal only the sheet is left, and any bids that obey the hook can have any tricks.
static bool replay_result(Game* replay, const SeatResult* results) {
    Deal* deal = &replay->deal;
    uint32_t bids = 0, tricks = 0;
    deal->khishti = KHISHTI_MILD;
    for(uint8_t seat = 0; seat < SEAT_COUNT; seat++) {
        if(results[seat].bid > deal->plan.size) return false;
        if(results[seat].score == -KHISHTI_HARSH) deal->khishti = KHISHTI_HARSH;
        bids += deal->bids[seat] = results[seat].bid;
        tricks += deal->took[seat] = results[seat].took;
    }
    if(bids == deal->plan.size || tricks != deal->plan.size) return false;
    ledger_enter_deal(replay);
    replay->phase = PHASE_SCORED;
    return game_next_deal(replay);
}

// The tricks in the order of play, and then the one on the table.
static const Trick* trick_of(const Deal* deal, uint8_t number) {
    return number < deal->collected ? &deal->past[number] : &deal->trick;
}

// Each seat is dealt the cards that it has played, and then those that it holds.
static void stack_hands(Deck* deck, const Deal* fresh, const Game* game) {
    uint8_t held[SEAT_COUNT] = {0};
    for(uint8_t i = 0; i < fresh->plan.size * SEAT_COUNT; i++) {
        uint8_t seat = seat_after(deal_opener(fresh), i), round = i / SEAT_COUNT;
        Card card = trick_of(&game->deal, round)->cards[seat];
        if(round > game->deal.collected || card == CARD_NONE)
            card = game->hands[seat].cards[held[seat]++];
        put(deck, card);
    }
}

// The dealer has every fourth card, and the one that was shown came last.
static void stack_kept_card(Deck* deck, Card shown) {
    Card* last = &deck->cards[deck->count - 1];
    for(uint8_t i = SEAT_COUNT - 1; i < deck->count; i += SEAT_COUNT) {
        if(deck->cards[i] != shown) continue;
        deck->cards[i] = *last;
        *last = shown;
    }
}

static void replay_dealing(Game* replay, const Game* game) {
    const Deal* deal = &game->deal;
    Deck deck = {0};
    stack_hands(&deck, &replay->deal, game);
    if(replay->deal.plan.kept) {
        stack_kept_card(&deck, deal->turned);
    } else if(!replay->deal.plan.named) {
        for(uint8_t i = 0; i < deal->skipped; i++)
            put(&deck, CARD_JOKER);
        put(&deck, deal->turned);
    }
    complete(&deck, replay->rules);
    game_deal(replay, &deck, deal->khishti == KHISHTI_HARSH ? KHISHTI_HARSH : KHISHTI_MILD);
}

// What `claimed` says that the seat whose turn it is did.
static Move claimed_move(const Game* replay, const Deal* claimed) {
    if(replay->phase == PHASE_TRUMP) return move_trump(claimed->trump);
    if(replay->phase == PHASE_BID) return move_bid(claimed->bids[replay->turn]);
    return trick_move(trick_of(claimed, replay->deal.collected), replay->turn);
}

static bool replay_step(Game* replay, const Deal* claimed) {
    if(replay->turn == SEAT_NONE) return game_collect(replay) || game_next_deal(replay);
    return game_move(replay, replay->turn, claimed_move(replay, claimed));
}

bool game_is_possible(const Game* game) {
    Game replay;
    uint8_t first_dealer = (uint8_t)(game->deal.dealer - game->deal_index) % SEAT_COUNT;
    if(!game_start(&replay, game->rules, game->format, first_dealer)) return false;
    if(game->draw.count > 0) replay_draw(&replay, game);
    while(replay.deal_index < game->deal_index)
        if(replay.phase != PHASE_DEAL || !replay_result(&replay, game->results[replay.deal_index]))
            return false;
    if(game->phase != PHASE_DEAL) replay_dealing(&replay, game);

    // The deal comes first, since that is where the two differ until the last step.
    while(memcmp(&replay.deal, &game->deal, sizeof replay.deal) != 0 ||
          memcmp(&replay, game, sizeof replay) != 0)
        if(!replay_step(&replay, &game->deal)) return false;
    return true;
}

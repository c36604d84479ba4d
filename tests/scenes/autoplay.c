#include "autoplay.h"

#include <limits.h>

// A prime above any deck's size: each smaller stride visits every place below it once.
#define CYCLE 41

Deck autoplay_deck(uint8_t rules, uint32_t pattern) {
    Deck deck = rules_deck(rules);
    for(int pass = 0; pass < 2; pass++, pattern = pattern * 7 + 3) {
        Deck mixed = {0};
        for(uint32_t step = 0; step < CYCLE; step++) {
            uint32_t place = (step * (5 + pattern % 31) + pattern) % CYCLE;
            if(place < deck.count) mixed.cards[mixed.count++] = deck.cards[place];
        }
        deck = mixed;
    }
    return deck;
}

void autoplay_fill_deck(Deck* deck, uint8_t rules) {
    Deck spare = autoplay_deck(rules, 0);
    CardSet left = card_set_of(spare.cards, spare.count);
    deck->count = spare.count;
    for(uint8_t place = 0; place < deck->count; place++)
        if(deck->cards[place] != CARD_NONE) card_set_remove(&left, deck->cards[place]);
    for(uint8_t place = 0, next = 0; place < deck->count; place++) {
        if(deck->cards[place] != CARD_NONE) continue;
        while(!card_set_has(&left, spare.cards[next]))
            next++;
        deck->cards[place] = spare.cards[next];
        card_set_remove(&left, spare.cards[next]);
    }
}

// A trick for each joker, ace and high trump.
static Move plain_bid(const Game* game) {
    const Hand* hand = &game->hands[game->turn];
    uint8_t bid = 0;
    for(uint8_t place = 0; place < hand->count; place++) {
        Card card = hand->cards[place];
        uint8_t sure_from = card_suit(card) == game->deal.trump ? RANK_TEN : RANK_ACE;
        bid += card == CARD_JOKER || card_rank(card) >= sure_from;
    }
    if(bid == deal_barred_bid(&game->deal)) bid = bid ? bid - 1 : 1;
    return move_bid(bid);
}

// The first legal card while short of the bid, and after that the last.
static Move plain_card(const Game* game) {
    const Hand* hand = &game->hands[game->turn];
    bool hungry = game->deal.took[game->turn] < game->deal.bids[game->turn];
    int place = hungry ? 0 : hand->count - 1;
    while(!game_card_is_legal(game, hand->cards[place]))
        place += hungry ? 1 : -1;
    if(hand->cards[place] != CARD_JOKER) return move_card(hand->cards[place]);
    return move_joker(hungry ? CALL_HIGH : CALL_LOW, game->deal_index % SUIT_COUNT);
}

Move autoplay_move(const Game* game) {
    if(game->phase == PHASE_TRUMP) return move_trump(game->deal_index % SUIT_COUNT);
    return game->phase == PHASE_BID ? plain_bid(game) : plain_card(game);
}

void autoplay_send(App* app, const Event* event) {
    app_step(app, event);
    for(uint8_t request; request_concerns_file(request = app_request(app));) {
        uint8_t outcome = request <= REQUEST_LOAD_GAME ? STORAGE_NO_FILE : STORAGE_DONE;
        app_step(app, &(Event){.kind = EVENT_STORAGE, .outcome = outcome});
    }
}

void autoplay_press(App* app, uint8_t key) {
    autoplay_send(app, &(Event){.kind = EVENT_KEY, .key = key});
}

bool autoplay_until_move(App* app) {
    while(!session_awaits_move(&app->session)) {
        bool deal_is_over = !app->session.standings && session_screen_waits_for_ok(&app->session);
        if(deal_is_over || !app->playing) return false;
        autoplay_press(app, BUTTON_OK);
    }
    return true;
}

bool autoplay_make(App* app, Move move) {
    const Game* game = &app->session.game;
    if(!autoplay_until_move(app) || !game_move_is_legal(game, game->turn, move)) return false;
    autoplay_send(app, &(Event){.kind = EVENT_MOVE, .seat = game->turn, .move = move});
    return true;
}

bool autoplay_moves(App* app, int count) {
    while(count > 0 && autoplay_until_move(app) &&
          autoplay_make(app, autoplay_move(&app->session.game)))
        count--;
    return count == 0;
}

void autoplay_until_result(App* app) {
    autoplay_moves(app, INT_MAX);
}

void autoplay_leave_result(App* app) {
    while(app->playing && app->session.game.phase == PHASE_SCORED)
        autoplay_press(app, BUTTON_OK);
}

static void draw_for(App* app, uint8_t first_dealer) {
    Event event = {.kind = EVENT_DECK};
    for(uint8_t seat = 0; seat <= first_dealer; seat++)
        event.deck.cards[seat] = card_make(seat, seat == first_dealer ? RANK_ACE : RANK_KING);
    autoplay_fill_deck(&event.deck, app->session.game.rules);
    autoplay_send(app, &event);
}

void autoplay_until_deal(App* app, uint8_t index, uint8_t first_dealer) {
    const Game* game = &app->session.game;
    if(game->phase == PHASE_DRAW) draw_for(app, first_dealer);
    for(uint8_t deal = game->finished; deal < index; deal++) {
        Deck deck = autoplay_deck(game->rules, deal);
        autoplay_send(app, &(Event){.kind = EVENT_DECK, .seat = first_dealer, .deck = deck});
        autoplay_until_result(app);
        autoplay_leave_result(app);
    }
}

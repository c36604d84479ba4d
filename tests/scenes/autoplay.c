#include "autoplay.h"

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

// Every save succeeds.
static void send(App* app, Event event) {
    app_step(app, &event);
    while(app->files.pending)
        app_step(app, &(Event){.kind = EVENT_STORAGE, .outcome = STORAGE_DONE});
}

static void press_ok(App* app) {
    send(app, (Event){.kind = EVENT_KEY, .key = BUTTON_OK});
}

bool autoplay_until_move(App* app) {
    while(!session_awaits_move(&app->session)) {
        if(app->session.screen == SCREEN_RESULT) return false;
        press_ok(app);
    }
    return true;
}

bool autoplay_moves(App* app, int count) {
    const Game* game = &app->session.game;
    for(; count > 0; count--) {
        if(!autoplay_until_move(app)) return false;
        send(app, (Event){.kind = EVENT_MOVE, .seat = game->turn, .move = autoplay_move(game)});
    }
    return true;
}

void autoplay_until_result(App* app) {
    while(autoplay_moves(app, 1)) {
    }
}

void autoplay_until_deal(App* app, uint8_t index, uint8_t first_dealer) {
    const Game* game = &app->session.game;
    while(game->finished < index) {
        Deck deck = autoplay_deck(game->rules, game->deal_index);
        send(app, (Event){.kind = EVENT_DECK, .seat = first_dealer, .deck = deck});
        autoplay_until_result(app);
        press_ok(app);
    }
}

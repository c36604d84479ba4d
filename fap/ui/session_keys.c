#include "ui/session_keys.h"

#include "ui/joker.h"
#include "ui/sheet.h"

static void open_standings(Session* session) {
    session->standings = 1;
    session->scroll = sheet_opening_scroll(&session->game);
}

static void standings_key(Session* session, uint8_t key) {
    int lines = input_down(key) + input_across(key) * SHEET_PAGE;
    session->scroll = sheet_clamp_scroll(&session->game, session->scroll + lines);
    if(key == BUTTON_OK || key == BUTTON_BACK) session->standings = 0;
}

// The cursor passes over cards that cannot be played; some card always can.
static void move_cursor(Session* session, int step) {
    uint8_t count = session->game.hands[SEAT_SOUTH].count;
    do
        session->cursor = input_cycle(session->cursor, step, count);
    while(step != 0 && session_card_is_barred(session, session->cursor));
}

static void trump_key(Session* session, uint8_t key) {
    session->suit = input_cycle(session->suit, input_across(key), SUIT_NONE + 1);
    if(key == BUTTON_UP) open_standings(session);
    if(key == BUTTON_OK) session_move(session, SEAT_SOUTH, move_trump(session->suit));
}

static void dial_key(Session* session, uint8_t key) {
    const Game* game = &session->game;
    session->bid = input_cycle(session->bid, input_across(key), game->deal.plan.size + 1);
    if(key == BUTTON_UP) open_standings(session);
    if(key == BUTTON_DOWN && !game_hands_unseen(game)) session->on_dial = 0;
    if(key == BUTTON_OK) session_move(session, SEAT_SOUTH, move_bid(session->bid));
}

static void bidding_key(Session* session, uint8_t key) {
    if(session->on_dial)
        dial_key(session, key);
    else if(key == BUTTON_UP || key == BUTTON_OK)
        session->on_dial = 1;
    else
        move_cursor(session, input_across(key));
}

static void table_key(Session* session, uint8_t key) {
    move_cursor(session, input_across(key));
    if(key == BUTTON_UP) open_standings(session);
    if(key != BUTTON_OK) return;
    Card card = session->game.hands[SEAT_SOUTH].cards[session->cursor];
    if(card == CARD_JOKER) {
        session->screen = SCREEN_JOKER;
        session->call = 0;
    } else {
        session_move(session, SEAT_SOUTH, move_card(card));
    }
}

static void confirm_call(Session* session) {
    const Deal* deal = &session->game.deal;
    uint8_t call = joker_menu(deal).calls[session->call];
    if(joker_needs_suit(call) && !session->on_suit)
        session->on_suit = 1;
    else
        session_move(session, SEAT_SOUTH, joker_move(deal, call, session->suit));
}

static void call_key(Session* session, uint8_t key) {
    int step = input_down(key) + input_across(key);
    session->call = input_cycle(session->call, step, joker_menu(&session->game.deal).count);
    if(key == BUTTON_BACK) session->screen = SCREEN_TABLE;
    if(key == BUTTON_OK) confirm_call(session);
}

static void suit_key(Session* session, uint8_t key) {
    session->suit = input_cycle(session->suit, input_across(key), SUIT_COUNT);
    if(key == BUTTON_UP) open_standings(session);
    if(key == BUTTON_BACK) session->on_suit = 0;
    if(key == BUTTON_OK) confirm_call(session);
}

static void watching_key(Session* session, uint8_t key) {
    if(key == BUTTON_UP) open_standings(session);
    if(key == BUTTON_OK) session_advance(session);
}

static bool leaves_game(const Session* session, uint8_t key) {
    switch(session_screen(session)) {
    case SCREEN_STANDINGS:
    case SCREEN_JOKER:
        return false;
    case SCREEN_GAME_OVER:
        return key == BUTTON_BACK || key == BUTTON_OK;
    default:
        return key == BUTTON_BACK && !session_is_finished(session);
    }
}

bool session_key(Session* session, uint8_t key) {
    if(leaves_game(session, key)) return false;
    if(session->standings)
        standings_key(session, key);
    else if(key == BUTTON_BACK && session_is_finished(session))
        session_advance(session); // a finished game cannot be continued, so show who won first
    else if(!session_awaits_player(session))
        watching_key(session, key);
    else if(session->screen == SCREEN_TRUMP)
        trump_key(session, key);
    else if(session->screen == SCREEN_BIDDING)
        bidding_key(session, key);
    else if(session->screen == SCREEN_TABLE)
        table_key(session, key);
    else if(session->on_suit)
        suit_key(session, key);
    else
        call_key(session, key);
    return true;
}
